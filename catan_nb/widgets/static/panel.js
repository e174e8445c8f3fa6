// Shows the kernel's markup and reports presses. It is joined with the other scripts of this folder.

function reportActions(el, model, signal) {
  const send = (action, form) => model.send({ action, fields: form ? Object.fromEntries(new FormData(form)) : {} });
  const repeats = doubleClicks();
  let lastPressed;
  el.addEventListener("click", (event) => {
    const action = event.target.closest("button[data-action]")?.dataset.action;
    // The second half of a double click must not press whatever took the first button's place.
    if (!action || (repeats(event) && action !== lastPressed)) return;
    lastPressed = action;
    send(action);
  }, { signal });
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.submit, event.target);
  }, { signal });
  el.addEventListener("change", ({ target: { form } }) => form?.dataset.change && send(form.dataset.change, form), { signal });
  el.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches(".cn-places select")) {
      event.preventDefault();
      event.target.form.requestSubmit();
    }
    event.stopPropagation(); // or the notebook around us also acts on Home, End and the arrows
    if (event.key === "Escape") el.querySelector("button[data-action=cancel]")?.click();
  }, { signal });
}

// When the control in use goes away, a keyboard's focus moves to the next thing to do. Otherwise, and
// while there is nothing to do, it waits at the prompt.
function keepFocus(el, pointing, change) {
  const before = document.activeElement;
  const ours = el.contains(before);
  change();
  if (!ours || (before.isConnected && !before.matches("[data-resting]"))) return;
  const next = (!pointing && el.querySelector("[data-autofocus]")) || el.querySelector("[data-resting]");
  if (next !== document.activeElement) next?.focus({ preventScroll: true });
}

function followAddress(el) {
  const query = el.querySelector("[data-address]")?.dataset.address;
  if (query === undefined || document.body.dataset.voila === undefined) return;
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(JSON.parse(query))) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (url.href !== location.href) history.replaceState(null, "", url);
}

// On a phone the parts are stacked, so what just appeared may be off the screen.
function revealNews(el, seen) {
  const fresh = [...el.querySelectorAll("[data-reveal]")].filter((node) => seen.get(node) !== node.dataset.reveal);
  for (const node of fresh) seen.set(node, node.dataset.reveal);
  if (el.parentElement?.contains(document.activeElement)) fresh.at(-1)?.scrollIntoView({ block: "nearest" });
}

function render({ model, el }) {
  const stop = new AbortController();
  const refreshBoard = watchBoard(el, stop.signal);
  const revealed = new WeakMap();
  el.classList.add("cn-panel");
  el.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes Enter and the arrow keys
  reportActions(el, model, stop.signal);
  let pointing = false;
  el.addEventListener("click", (event) => (pointing = event.detail > 0), { signal: stop.signal });
  el.addEventListener("keydown", () => (pointing = false), { signal: stop.signal });

  function update() {
    const fresh = document.createElement("template");
    fresh.innerHTML = model.get("html");
    keepFocus(el, pointing, () => morphChildren(el, fresh.content));
    refreshBoard();
    followAddress(el);
    revealNews(el, revealed);
  }
  model.on("change:html", update);
  update();

  // The canvas joins the page in its own time; the bar has a size once both are there.
  const attached = new ResizeObserver(refreshBoard);
  attached.observe(el.firstElementChild);
  return () => {
    stop.abort();
    attached.disconnect();
    model.off("change:html", update);
  };
}

export default { render };
