// What a browser keeps: its secrets and the learner's progress.
import { onModel } from "../board/events.js";

const STORE = "catan_nb progress";
const AWAY_MS = 3000;

// A value that this browser keeps. Where storage is switched off, it lasts as long as the page.
function kept(name, make) {
  try {
    if (!localStorage.getItem(name)) localStorage.setItem(name, make());
    return localStorage.getItem(name);
  } catch {
    return (window[name] ||= make());
  }
}

// The page's private_link.js has put away the secret of a teacher's or the host's link.
function secrets() {
  const random = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { device: kept("catan_nb device", random), teacher: kept("catan_nb teacher", () => "") };
}

// Tells the kernel what this browser has kept, and keeps what the kernel sends back.
export function rememberProgress(model, signal) {
  const read = () => {
    try {
      return localStorage.getItem(STORE) ?? "";
    } catch {
      return ""; // storage is switched off; the lessons work without it
    }
  };
  let known;
  const address = document.body.dataset.voila === undefined ? "" : location.origin + location.pathname;
  const greet = () =>
    model.send({ action: "hello", fields: { stored: (known = read()), languages: navigator.languages.join(","), address, ...secrets() } });
  greet();
  // Catch up on coming back from another tab, or the next entry here would replace that tab's newer ones.
  // Whoever has a link may also have been in another browser, of which only the kernel can know.
  let left = Infinity;
  addEventListener("blur", () => (left = Date.now()), { signal });
  addEventListener("focus", () => (read() !== known || (secrets().teacher && Date.now() - left > AWAY_MS)) && greet(), { signal });
  addEventListener("hashchange", greet, { signal }); // a teacher's link, pasted into a tab that has the app open
  onModel(model, "change:progress", () => {
    if (!model.get("progress")) return;
    // Another tab has written since: the kernel merges that first, and sends the sum.
    if (read() !== known) return greet();
    try {
      localStorage.setItem(STORE, model.get("progress"));
      known = read();
    } catch {} // full or switched off
  }, signal);
}
