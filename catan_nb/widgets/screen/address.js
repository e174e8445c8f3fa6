// The address bar, the Back button and the title, where the app has the whole page (under Voila).

const DETAILS = ["step", "tab", "rule", "lang"]; // a change of any other key is a new entry in the history

// Returns the function that brings the address in line with the markup.
export function followAddress(el, model, signal) {
  if (document.body.dataset.voila === undefined) return () => {};
  let pressedSinceArrival = false; // or Back would lead to an address that only leads on again
  let knownQuery = location.search;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (pressedSinceArrival = true), { capture: true, signal });
  addEventListener("popstate", () => {
    if (location.search === knownQuery) return;
    pressedSinceArrival = false;
    knownQuery = location.search;
    model.send({ action: "follow", fields: Object.fromEntries(new URLSearchParams(location.search)) });
  }, { signal });

  return function refresh() {
    const bar = el.querySelector("[data-address]");
    if (!bar) return;
    const url = new URL(location.href);
    let elsewhere = false;
    for (const [name, value] of Object.entries(JSON.parse(bar.dataset.address))) {
      elsewhere ||= !DETAILS.includes(name) && url.searchParams.get(name) !== (value || null);
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    if (url.href !== location.href) history[elsewhere && pressedSinceArrival ? "pushState" : "replaceState"](null, "", url);
    knownQuery = location.search;
    if (document.title === bar.dataset.title && document.documentElement.classList.contains("cn-own-page")) return;
    // Only on a change: touching the root makes the browser work out every style again.
    document.documentElement.classList.add("cn-own-page");
    document.documentElement.lang = bar.lang;
    document.title = bar.dataset.title;
  };
}
