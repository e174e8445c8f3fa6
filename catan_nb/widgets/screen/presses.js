// Tells the kernel what was pressed, typed or chosen.
import { doubleClicks } from "../board/events.js";
import { sendUpload } from "./files.js";

const COUNTERS = ".cn-pile, [data-repeats]";
const pointOf = (event) => (event.detail > 0 ? { x: event.clientX, y: event.clientY } : undefined);
const fieldsOf = (form) => Object.fromEntries(new FormData(form));

// Returns what to call after each frame.
export function reportActions(el, line, gate, signal) {
  const isDouble = doubleClicks(signal);
  let lastAction;
  el.addEventListener("click", (event) => {
    const [point, control] = [pointOf(event), event.target.closest("button[data-action]")];
    if (!control) {
      // The second of two taps must not submit or tick what has taken the first one's place.
      const acts = event.target.closest("button, a, summary, [type=radio], [type=checkbox], .cn-upload");
      if (acts && point && gate.isShut(point, event.timeStamp)) event.preventDefault();
      return;
    }
    const { action } = control.dataset, counts = control.closest(COUNTERS) !== null;
    // A mouse's double click may be set to be slower than the gate's.
    if (isDouble(event) && !(counts && action === lastAction)) return;
    if (gate.press(event, { action, control, point, counts })) lastAction = action;
  }, { signal });
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    gate.press(event, { action: form.dataset.submit, fields: fieldsOf(form), control: form.querySelector("[type=submit]") ?? form });
  }, { signal });

  const changed = ({ form }) => form?.dataset.change && line.send({ action: form.dataset.change, fields: fieldsOf(form) });
  el.addEventListener("change", ({ target }) => (target.dataset.upload ? sendUpload(target, line) : changed(target)), { signal });
  // A dragged slider changes faster than the kernel paints, so only its latest value waits its turn.
  let ticket = 0, waiting;
  function live(target) {
    waiting = line.awaits(ticket) ? target : undefined;
    if (!waiting) ticket = changed(target);
  }
  el.addEventListener("input", ({ target }) => target.matches("[data-live]") && live(target), { signal });

  el.addEventListener("keydown", (event) => {
    const held = event.repeat && !event.target.closest(`${COUNTERS}, textarea`); // a key that is held down is one press
    if (event.key === "Enter" && held) event.preventDefault();
    else if (event.key === "Enter" && event.target.matches(".cn-places select")) {
      event.preventDefault();
      event.target.form.requestSubmit();
    }
    // A notebook around us would take plain keys as commands. Its Ctrl+S and Shift+Enter stay its own.
    const shortcut = event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");
    if (!shortcut) event.stopPropagation();
    if (event.key === "Escape" && !event.repeat) el.querySelector("button[data-action=cancel]")?.click();
  }, { signal });
  return () => waiting?.isConnected && live(waiting);
}
