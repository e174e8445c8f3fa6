// The secret of a teacher's or the host's link comes after the #, which no server sees or logs. It leaves the address
// before anything loads, also on a page that never shows the app: the address may be on a projector, or be passed on.
// The app's storage.js reads it. Browsers that are too old for the app must be able to parse this file.
(function () {
  function putAway() {
    var linked = location.hash.match(/^#(?:teacher|own)=(\w+)/);
    if (!linked) return;
    history.replaceState(null, "", location.pathname + location.search);
    try {
      localStorage.setItem("catan_nb teacher", linked[1]);
    } catch (error) {
      window["catan_nb teacher"] = linked[1];
    }
  }
  putAway();
  addEventListener("hashchange", putAway);
})();
