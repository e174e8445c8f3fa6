// Calls a player whose move it has become: by a chime, and by the title of a tab in the background.
import { onModel } from "../board/events.js";

const LISTEN_FOR = 20 * 60_000; // ms; a tab that has been out of sight for longer is forgotten, not waiting
const SAY_SO_EVERY = 10_000; // ms
const CALL_IN_TITLE = /^● [^·]+ · /;

// Returns what to call after each frame.
export function callPlayer(el, model, chime, signal) {
  let waited = false, hiddenAt = performance.now(), saidAt = -Infinity;
  const call = () => el.querySelector("[data-your-move]")?.dataset.yourMove; // empty while others move

  // A notebook may have several games, and has one title.
  function retitle() {
    const bars = document.hidden ? [...document.querySelectorAll('[data-your-move]:not([data-your-move=""])')] : [];
    const words = bars.find((bar) => !(signal.aborted && el.contains(bar)))?.dataset.yourMove;
    const title = (words ? `● ${words} · ` : "") + document.title.replace(CALL_IN_TITLE, "");
    if (document.title !== title) document.title = title;
  }
  // A hidden tab sends no pulse, so its kernel would stop looking at the table. Its timers are slowed, and beats are not.
  function listen() {
    const now = performance.now();
    if (!document.hidden || call() !== "" || now - hiddenAt > LISTEN_FOR || now - saidAt < SAY_SO_EVERY) return;
    saidAt = now;
    model.send({ action: "listening", fields: {} });
  }
  onModel(model, "change:beat", listen, signal);
  document.addEventListener("visibilitychange", () => ((hiddenAt = performance.now()), retitle()), { signal });
  signal.addEventListener("abort", retitle);

  return function refresh() {
    if (waited && call()) chime();
    waited = call() === "";
    retitle();
    listen();
  };
}
