// For Safari 16, Firefox 115 and Chrome 109, and a message for older ones, which must be able to parse this file.
(function () {
  if (!(window.CSS && CSS.supports("container-type", "inline-size") && window.AbortSignal && AbortSignal.timeout)) {
    document.getElementById("catan-loading").setAttribute("data-failed", "old");
    return;
  }
  // anywidget calls this for every view. Without it there is a board and no controls.
  AbortSignal.any = AbortSignal.any || function (signals) {
    var all = new AbortController();
    Array.from(signals).forEach(function (signal) {
      if (signal.aborted) all.abort(signal.reason);
      else signal.addEventListener("abort", function () { all.abort(signal.reason); }, { signal: all.signal });
    });
    return all.signal;
  };
})();
