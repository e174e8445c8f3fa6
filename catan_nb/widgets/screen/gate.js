// A press counts once, and only on a screen that its maker has had time to see. presses.py has the kernel's half.
//
// - After a press, no other passes until it has been answered and the answer has been in sight for a glance.
// - A control that others' doings have just put there, moved there or given a new meaning takes no press.
// - A counter holds no press up, and neither does a field.
//
// The panel has `data-busy` while a press might be held back.

const GLANCE = 300; // ms; nobody sees a change and acts on it in less
const DOUBLE = 5 / 3; // glances within which a second press at the same spot is half of a double one
const SAME_SPOT = 30; // px

// A script that reads the screen in no time says so with `data-glance="0"` on the root element.
const glance = () => Number(document.documentElement.dataset.glance ?? GLANCE);
const actionOf = (control) => control?.dataset.action ?? control?.dataset.submit;
const holds = ({ left, top, right, bottom }, { x, y }) => x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1;
const near = (one, other) => (one && other ? Math.hypot(one.x - other.x, one.y - other.y) < SAME_SPOT : !one && !other);

export function openGate(el, line, signal, onPress) {
  let last; // press
  let heard; // the last press or count, with its control, until it is answered
  let replaced = []; // the screens that were still there a glance ago
  let timer;

  const pending = () => last !== undefined && last.answeredAt === undefined;
  const opensAt = (point) => (last ? Math.max(last.answeredAt + glance(), near(point, last.point) ? last.at + DOUBLE * glance() : 0) : 0);
  const isShut = (point, at) => pending() || at < opensAt(point);
  function wasThere({ action, point, box }, at) {
    const matches = (was) => was.action === action && (!point || holds(was.box, point)) && (!box || Math.hypot(was.box.x - box.x, was.box.y - box.y) < 3);
    return replaced.every(({ until, controls }) => at >= until + glance() || controls.some(matches));
  }

  function show() {
    if (heard && !line.awaits(heard.ticket)) heard = void heard.control.removeAttribute("data-heard");
    heard?.control.setAttribute("data-heard", "");
    const wait = Math.max(opensAt(last?.point), (replaced.at(-1)?.until ?? -Infinity) + glance()) - performance.now();
    el.toggleAttribute("data-busy", pending() || wait > 0);
    clearTimeout(timer);
    if (wait > 0) timer = setTimeout(show, wait + 1);
  }
  signal.addEventListener("abort", () => clearTimeout(timer));

  // `control` shows that it was heard. A press by a key has no `point`. On the board every point means
  // something else, so its `box` must not have moved at all. Returns whether the press was sent.
  function press(event, { action, fields = {}, control, point, box, counts }) {
    // The event's own time, since a slow tablet may get to a tap only after painting what it never showed.
    const at = glance() ? event.timeStamp : performance.now();
    if (isShut(point, at) || (glance() && !wasThere({ action, point, box }, at))) return false;
    const ticket = line.send({ action, fields, kind: counts ? "count" : "press" });
    onPress();
    if (!counts) last = { ticket, at, point };
    heard?.control.removeAttribute("data-heard");
    heard = { ticket, control };
    show();
    return true;
  }

  // `change` brings a new frame into the page. In it, the `renewed` actions have a new meaning.
  function repaint(renewed, change) {
    const canvas = el.parentElement?.querySelector(".cn-board canvas");
    const controls = [...el.querySelectorAll("[data-action], [data-submit]"), ...(canvas ? [canvas] : [])].map((control) => ({
      action: actionOf(control) ?? "click board",
      box: control.getBoundingClientRect(),
    }));
    const [focused, first] = [document.activeElement, !el.firstElementChild];
    change();
    const now = performance.now();
    // The next Enter was meant for whatever had the focus before.
    const taken = document.activeElement !== focused && actionOf(document.activeElement?.closest("[data-action], [data-submit]"));
    replaced = replaced.filter(({ until }) => now < until + 10 * GLANCE).slice(-30);
    if (!first) replaced.push({ until: now, controls: controls.filter(({ action }) => action !== taken && !renewed.includes(action)) });
    line.hear();
    if (pending() && !line.awaits(last.ticket)) last.answeredAt = now;
    show();
  }
  return { press, repaint, isShut };
}
