// Tells the style sheets what kind of page is shown. Classes, since :has() there would slow every click.
export function markLayout(el) {
  el.classList.toggle("cn-reading", el.querySelector(".cn-reference") !== null);
  el.classList.toggle("cn-small-board", el.querySelector("[data-small-board]") !== null);
  el.classList.toggle("cn-playing", el.firstElementChild?.dataset.page === "game");
  el.classList.toggle("cn-staged", el.querySelector(".cn-stage") !== null);
}
