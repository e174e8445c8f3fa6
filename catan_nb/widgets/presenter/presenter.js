// Presenter mode: a clicker's keys, and type as large as the screen has room for.

const CLICKER = { ArrowRight: "forward", PageDown: "forward", ArrowDown: "forward", ArrowLeft: "backward", PageUp: "backward", ArrowUp: "backward" };
const LARGEST = 1.7;

export default function followClicker(el, signal) {
  const press = (event) => {
    const button = el.querySelector(`[data-presenting] [data-action="${CLICKER[event.key]}"]`);
    const ours = document.body.dataset.voila !== undefined || el.parentElement?.contains(event.target);
    const choosing = event.target.matches?.("select") && ["ArrowUp", "ArrowDown"].includes(event.key);
    if (!button || !ours || choosing || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) button.click();
  };
  document.addEventListener("keydown", press, { capture: true, signal });
  addEventListener("resize", () => fitPresentation(el), { signal });
  return () => fitPresentation(el);
}

function fitPresentation(el) {
  const presenting = el.querySelector("[data-presenting]") !== null;
  el.classList.toggle("cn-presenting", presenting);
  if (!presenting) return;
  const side = el.querySelector(".cn-side");
  for (let scale = LARGEST; scale > 0.84; scale -= 0.05) {
    el.style.setProperty("--cn-scale", scale);
    if (side.scrollHeight <= side.clientHeight && side.scrollWidth <= side.clientWidth) break;
  }
}
