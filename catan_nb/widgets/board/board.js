// The browser's side of the canvas.
//
// ipycanvas sends every mouse move to the kernel, swallows scrolling and Tab, and turns a tap into touch
// events with no mouse_down. Stopping those events before they reach it cures all three: a tap is then
// exactly one mouse_down. Pointing at a legal place is shown here, with no message to the kernel.

import { doubleClicks } from "../screen/events.js";

const SHIELDED = ["mousemove", "mouseout", "mouseup", "wheel", "keydown", "touchstart", "touchmove", "touchend", "touchcancel"];

export function watchBoard(el, signal, onPoint) {
  const canvas = () => el.parentElement?.querySelector(".cn-board canvas");
  const ring = Object.assign(document.createElement("div"), { className: "cn-ring", hidden: true });

  function point(option) {
    ring.hidden = !option?.dataset.x;
    if (ring.hidden || !canvas()) return;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight, parentElement } = canvas();
    ring.style.left = `${offsetLeft + option.dataset.x * offsetWidth}px`;
    ring.style.top = `${offsetTop + option.dataset.y * offsetHeight}px`;
    ring.style.width = `${(option.value.includes("@") ? 0.07 : 0.14) * offsetWidth}px`;
    if (!ring.isConnected) parentElement.append(ring);
  }

  function hover(event) {
    const box = event.target.getBoundingClientRect();
    const away = ({ dataset }) =>
      Math.hypot(box.left + dataset.x * box.width - event.clientX, box.top + dataset.y * box.height - event.clientY);
    const [nearest] = [...el.querySelectorAll("option[data-x]")]
      .filter((option) => away(option) < option.dataset.reach * box.width)
      .sort((one, other) => away(one) - away(other));
    event.target.style.cursor = nearest ? "pointer" : "";
    point(nearest);
  }

  const onCanvas = (type, listener) =>
    document.addEventListener(
      type,
      (event) => event.target.nodeName === "CANVAS" && event.target === canvas() && listener(event),
      { capture: true, passive: true, signal },
    );
  for (const type of SHIELDED) onCanvas(type, (event) => event.stopPropagation());
  onCanvas("mousemove", hover);
  onCanvas("mouseout", () => point(null));
  // Neither a right click nor the second half of a double click is a move.
  const repeats = doubleClicks(signal);
  onCanvas("mousedown", (event) => (repeats(event) || event.button !== 0) && event.stopPropagation());

  // The canvas takes the focus when clicked, and would then swallow every key.
  onCanvas("click", () => {
    onPoint();
    el.querySelector("[data-resting]")?.focus({ preventScroll: true });
  });

  const followList = () => point(el.querySelector(".cn-places select:focus")?.selectedOptions[0]);
  for (const type of ["focusin", "focusout", "change"]) el.addEventListener(type, followList, { signal });

  return function refresh() {
    followList();
    const label = el.querySelector("[data-board]")?.dataset.board;
    for (const [name, value] of Object.entries({ role: "img", "aria-label": label, tabindex: "-1" })) {
      if (canvas() && canvas().getAttribute(name) !== value) canvas().setAttribute(name, value);
    }
  };
}
