// Calls a player whose move it has become: by a chime, and by the title of a tab in the background.
import { onModel } from "../board/events.js";

const LISTEN_FOR = 20 * 60_000; // ms; a tab that has been out of sight for longer is forgotten, not waiting
const SAY_SO_EVERY = 10_000; // ms

// Returns what to call after each frame.
export function callPlayer(el, model, chime, signal) {
  let prefix = "", waited = false, hiddenAt = performance.now(), saidAt = -Infinity;
  const call = () => el.querySelector("[data-your-move]")?.dataset.yourMove; // empty while others move

  function retitle() {
    const plain = document.title.startsWith(prefix) ? document.title.slice(prefix.length) : document.title;
    prefix = document.hidden && call() && !signal.aborted ? `● ${call()} · ` : "";
    if (document.title !== prefix + plain) document.title = prefix + plain;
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
