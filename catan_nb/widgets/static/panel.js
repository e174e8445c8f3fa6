// Shows the kernel's markup and reports presses. It is joined with the other scripts of this folder.

function reportActions(el, model, signal) {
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
  const answered = () => {
    if (last) last.answered = true;
    const target = waiting;
    unanswered = waiting = false;
    if (target?.isConnected) live(target);
  };
  model.on("change:html", answered);
  signal.addEventListener("abort", () => model.off("change:html", answered));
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

// When the control in use goes away, a keyboard's focus moves to the next thing to do. Otherwise, and
// while there is nothing to do, it waits at the prompt.
function keepFocus(el, pointing, change) {
  const before = document.activeElement;
  const ours = el.contains(before);
  const wasLive = !pointing && !before?.matches("[aria-disabled]");
  const typedBefore = el.querySelector("[data-typing]");
  change();
  const typing = el.querySelector("[data-typing]"); // a field that is the only thing to do
  if (typing && typing !== typedBefore && (ours || before === document.body)) return typing.focus();
  if (!ours) return;
  const spent = !before.isConnected || before.matches("[data-resting]") || (wasLive && before.matches("[aria-disabled]"));
  if (!spent) return;
  const next = (!pointing && el.querySelector("[data-autofocus]")) || el.querySelector("[data-resting]");
  if (next !== document.activeElement) next?.focus({ preventScroll: true });
}

// On a phone the parts are stacked, so what just appeared may be off the screen.
function revealNews(el, seen) {
  const fresh = [...el.querySelectorAll("[data-reveal]")].filter((node) => seen.get(node) !== node.dataset.reveal);
  for (const node of fresh) seen.set(node, node.dataset.reveal);
  const target = fresh[0] === el.firstElementChild ? fresh[0] : fresh.at(-1); // a new scene starts at its top
  if (el.parentElement?.contains(document.activeElement)) target?.scrollIntoView({ block: "nearest" });
}

async function render({ model, el }) {
  // Text is measured below, and the kernel takes our hello to mean that the canvas has its font.
  await Promise.allSettled(["normal", "bold"].map((weight) => document.fonts.load(`${weight} 1em "Island Sans"`)));
  const stop = new AbortController();
  let pointing = false;
  const refreshBoard = watchBoard(el, stop.signal, () => (pointing = true));
  const revealed = new WeakMap();
  el.classList.add("cn-panel");
  reportActions(el, model, stop.signal);
  el.addEventListener("click", (event) => (pointing = event.detail > 0), { signal: stop.signal });
  el.addEventListener("keydown", () => (pointing = false), { signal: stop.signal });

  function update() {
    const fresh = document.createElement("template");
    fresh.innerHTML = model.get("html");
    keepFocus(el, pointing, () => morphChildren(el, fresh.content));
    // Classes, since :has() in the style sheet would slow every click.
    el.classList.toggle("cn-reading", el.querySelector(".cn-reference") !== null);
    el.classList.toggle("cn-small-board", el.querySelector("[data-small-board]") !== null);
    el.classList.toggle("cn-playing", el.firstElementChild?.dataset.page === "game");
    el.classList.toggle("cn-staged", el.querySelector(".cn-stage") !== null);
    fitPresentation(el);
    refreshBoard();
    followAddress(el);
    revealNews(el, revealed);
  }
  model.on("change:html", update);
  update();
  const keepProgress = rememberProgress(model, stop.signal);
  sendPulses(el, model, stop.signal);
  followClicker(el, stop.signal);
  followBackButton(model, stop.signal);
  const onProgress = () => model.get("progress") && keepProgress();
  model.on("change:progress", onProgress);
  offerDownloads(el, model, stop.signal);

  // The canvas joins the page in its own time; the bar has a size once both are there.
  const attached = new ResizeObserver(refreshBoard);
  attached.observe(el.firstElementChild);
  return () => {
    stop.abort();
    attached.disconnect();
    model.off("change:progress", onProgress);
    model.off("change:html", update);
  };
}

export default { render };
