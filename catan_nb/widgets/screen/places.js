// Joins the board to a page's list of places.
import { watchBoard } from "../board/board.js";

export function followPlaces(el, gate, signal, onPoint) {
  const canvas = () => el.parentElement?.querySelector(".cn-board canvas");
  const spotOf = (option) => option?.dataset.x && { name: option.value, ...option.dataset };
  const spots = () => [...el.querySelectorAll("option[data-x]")].map(spotOf);
  function onClick() {
    onPoint();
    el.querySelector("[data-resting]")?.focus({ preventScroll: true });
  }
  // A tap on the board is a press like any other, and leaves a mark until it is answered.
  const mark = Object.assign(document.createElement("div"), { className: "cn-tap" });
  function onPress(event) {
    const { offsetLeft, offsetTop, parentElement } = canvas(), box = canvas().getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    const press = { action: "click board", fields: { x: x / box.width, y: y / box.height }, control: mark, box, point: { x: event.clientX, y: event.clientY } };
    if (!gate.press(event, press)) return;
    Object.assign(mark.style, { left: `${offsetLeft + x}px`, top: `${offsetTop + y}px` });
    if (!mark.isConnected) parentElement.append(mark);
  }
  const point = watchBoard({ canvas, spots, onClick, onPress }, signal);
  const followList = () => point(spotOf(el.querySelector(".cn-places select:focus")?.selectedOptions[0]));
  for (const type of ["focusin", "focusout", "change"]) el.addEventListener(type, followList, { signal });

  return function refresh() {
    followList();
    const label = el.querySelector("[data-board]")?.dataset.board;
    for (const [name, value] of Object.entries({ role: "img", "aria-label": label, tabindex: "-1" })) {
      if (canvas() && canvas().getAttribute(name) !== value) canvas().setAttribute(name, value);
    }
  };
}
