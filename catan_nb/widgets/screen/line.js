// A view's line to the kernel. It knows what has been answered, and says so when the kernel has fallen silent.
import { onModel } from "../board/events.js";

const SLOW = 2000; // ms without an answer
const SILENT = 2800; // ms without a frame or a beat, on a page that is promised one every 1800
const ASK_AGAIN = 3000; // ms, doubled each time

export function openLine(el, model, shown, signal) {
  const name = Math.random().toString(36).slice(2, 8); // since every view hears every answer
  const notice = Object.assign(document.createElement("p"), { className: "cn-silence" });
  notice.setAttribute("role", "alert");
  let sent = 0, answered = 0, askedForAll = -Infinity;
  let slow, silent, asking;

  function warn() {
    if (document.hidden) return;
    notice.textContent = el.querySelector("[data-silence]")?.dataset.silence ?? "";
    if (!notice.isConnected) el.parentElement?.append(notice);
  }
  const post = (message) => model.send({ fields: {}, ...message, seen: shown.number, ticket: `${name} ${++sent}` });

  // Messages keep their order, so an answer to a later one settles a press that was lost on its way.
  function askLater(wait) {
    asking = setTimeout(() => (post({ action: "" }), askLater(Math.min(2 * wait, 30_000))), wait);
  }
  function awaitAnswer() {
    slow = setTimeout(warn, SLOW);
    askLater(ASK_AGAIN);
  }
  // Returns the message's ticket.
  function send(message) {
    if (answered === sent) awaitAnswer();
    post(message);
    return sent;
  }
  function askForAll() {
    if (performance.now() - askedForAll < ASK_AGAIN) return;
    askedForAll = performance.now();
    send({ action: "reconnected" });
  }
  function expectBeat() {
    clearTimeout(silent);
    if (el.querySelector("[data-pulse]")) silent = setTimeout(warn, SILENT);
  }
  function alive() {
    if (answered === sent) notice.remove();
    expectBeat();
  }

  // To be called after each frame.
  function hear() {
    const [asker, ticket] = model.get("frame").answers?.split(" ") ?? [];
    if (shown.behind) return askForAll();
    askedForAll = -Infinity;
    if (asker === name) {
      answered = Number(ticket);
      [slow, asking].forEach(clearTimeout);
      notice.remove();
      if (answered < sent) awaitAnswer();
    }
    alive();
  }
  onModel(model, "change:beat", () => (shown.behind || model.get("beat")[0] !== shown.number ? askForAll() : alive()), signal);
  document.addEventListener("visibilitychange", expectBeat, { signal });
  addEventListener("catan-reconnected", () => send({ action: "reconnected" }), { signal });
  signal.addEventListener("abort", () => ([slow, silent, asking].forEach(clearTimeout), notice.remove()));
  return { send, hear, awaits: (ticket) => ticket > answered };
}

// Tells a page that others share that somebody still has it in sight.
export function sendPulses(el, model, signal) {
  const pulse = () => !document.hidden && el.querySelector("[data-pulse]") && model.send({ action: "pulse", fields: {} });
  const timer = setInterval(pulse, 5000);
  document.addEventListener("visibilitychange", pulse, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}
