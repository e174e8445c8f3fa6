// Tells the kernel what was pressed, typed or chosen.
import { doubleClicks, onModel } from "../board/events.js";
import { sendUpload } from "./files.js";

export function reportActions(el, model, signal) {
  const send = (action, form) => model.send({ action, fields: form ? Object.fromEntries(new FormData(form)) : {} });
  const repeats = doubleClicks(signal);
  let last;
  el.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-action]");
    if (!button) return;
    const { action } = button.dataset;
    // A double click must not buy twice, nor press whatever took the first button's place. Counters may repeat.
    const again = action === last?.action;
    const hasty = repeats(event) || (again && !last.answered && event.timeStamp - last.at < 1500);
    if (hasty && !(again && button.closest(".cn-pile, [data-repeats]"))) return;
    last = { action, at: event.timeStamp };
    send(action);
  }, { signal });
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.submit, event.target);
  }, { signal });
  const changed = ({ form }) => form?.dataset.change && send(form.dataset.change, form);
  el.addEventListener("change", ({ target }) => (target.dataset.upload ? sendUpload(target, model) : changed(target)), { signal });
  // A dragged slider changes faster than the kernel paints, so only its latest value waits its turn.
  let unanswered = false;
  let waiting;
  const live = (target) => (unanswered ? (waiting = target) : ((unanswered = true), changed(target)));
  onModel(model, "change:html", () => {
    if (last) last.answered = true;
    const target = waiting;
    unanswered = waiting = false;
    if (target?.isConnected) live(target);
  }, signal);
  el.addEventListener("input", ({ target }) => target.matches("[data-live]") && live(target), { signal });
  el.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches(".cn-places select")) {
      event.preventDefault();
      event.target.form.requestSubmit();
    }
    // A notebook around us would take plain keys as commands. Its Ctrl+S and Shift+Enter stay its own.
    const shortcut = event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");
    if (!shortcut) event.stopPropagation();
    if (event.key === "Escape") el.querySelector("button[data-action=cancel]")?.click();
  }, { signal });
}

// Tells a page that others share that somebody still has it in sight.
export function sendPulses(el, model, signal) {
  const pulse = () => !document.hidden && el.querySelector("[data-pulse]") && model.send({ action: "pulse", fields: {} });
  const timer = setInterval(pulse, 5000);
  document.addEventListener("visibilitychange", pulse, { signal });
  addEventListener("catan-reconnected", () => model.send({ action: "reconnected", fields: {} }), { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}
