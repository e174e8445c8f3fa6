// The browser's side of the canvas.
//
// ipycanvas sends every mouse move to the kernel, swallows scrolling and Tab, and turns a tap into touch
// events with no mouse_down. Stopping those events before they reach it cures all three: a tap is then
// exactly one mouse_down. Pointing at a place is shown here, with no message to the kernel.

import { doubleClicks } from "./events.js";

const SHIELDED = ["mousemove", "mouseout", "mouseup", "wheel", "keydown", "touchstart", "touchmove", "touchend", "touchcancel"];

// `spots` gives the places to point at. `onPress` takes the clicks in the kernel's stead.
// Returns the way to put the ring on a place.
export function watchBoard({ canvas, spots, onClick, onHover, onPress }, signal) {
  const ring = Object.assign(document.createElement("div"), { className: "cn-ring", hidden: true });

  function point(spot) {
    ring.hidden = !spot;
    if (!spot || !canvas()) return;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight, parentElement } = canvas();
    ring.style.left = `${offsetLeft + spot.x * offsetWidth}px`;
    ring.style.top = `${offsetTop + spot.y * offsetHeight}px`;
    ring.style.width = `${(spot.name.includes("@") ? 0.07 : 0.14) * offsetWidth}px`;
    if (!ring.isConnected) parentElement.append(ring);
    return ring;
  }

  // As `place_at` chooses for a click.
  function hover(event) {
    const box = event.target.getBoundingClientRect();
    const away = ({ x, y }) => Math.hypot(box.left + x * box.width - event.clientX, box.top + y * box.height - event.clientY) / box.width;
    const near = spots().filter((spot) => away(spot) < spot.reach).sort((one, other) => away(one) - away(other));
    const spot = near.find((spot) => away(spot) < spot.sure) ?? near[0];
    event.target.style.cursor = spot ? "pointer" : "";
    (onHover ?? point)(spot);
  }

  const onCanvas = (type, listener) =>
    document.addEventListener(
      type,
      (event) => event.target.nodeName === "CANVAS" && event.target === canvas() && listener(event),
      { capture: true, passive: true, signal },
    );
  for (const type of SHIELDED) onCanvas(type, (event) => event.stopPropagation());
  onCanvas("mousemove", hover);
  onCanvas("mouseout", () => (onHover ?? point)());
  // A right click is no click, and the second half of a double click is no press.
  const isDouble = doubleClicks(signal);
  onCanvas("mousedown", (event) => {
    if (onPress || event.button !== 0) event.stopPropagation();
    if (event.button === 0 && !isDouble(event)) onPress?.(event);
  });
  // The canvas takes the focus when clicked, and would then swallow every key.
  onCanvas("click", onClick);
  return point;
}
