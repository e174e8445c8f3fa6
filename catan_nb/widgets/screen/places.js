// Joins the board to a page's list of places.
import { watchBoard } from "../board/board.js";

export function followPlaces(el, signal, onPoint) {
  const canvas = () => el.parentElement?.querySelector(".cn-board canvas");
  const spotOf = (option) => option?.dataset.x && { name: option.value, ...option.dataset };
  const spots = () => [...el.querySelectorAll("option[data-x]")].map(spotOf);
  function onClick() {
    onPoint();
    el.querySelector("[data-resting]")?.focus({ preventScroll: true });
  }
  const point = watchBoard({ canvas, spots, onClick }, signal);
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
