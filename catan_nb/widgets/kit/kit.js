// Lights the place that a line of the log speaks of, with no message to the kernel.

export default function followLog(el, signal) {
  const spotlight = Object.assign(document.createElement("div"), { className: "cn-spotlight" });
  const canvas = () => el.parentElement?.querySelector(".cn-board canvas");
  const lineOf = (node) => node?.closest?.(".cn-log [data-place]");
  let line = null;

  function light() {
    if (!line?.isConnected || !line.dataset.place || !canvas()) return spotlight.remove();
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight, parentElement } = canvas();
    const [x, y] = line.dataset.at.split(" ");
    Object.assign(spotlight.style, {
      left: `${offsetLeft + x * offsetWidth}px`,
      top: `${offsetTop + y * offsetHeight}px`,
      width: `${(line.dataset.place.includes("@") ? 0.11 : 0.2) * offsetWidth}px`,
    });
    parentElement.append(spotlight);
  }
  function follow(node) {
    if (lineOf(node) === line) return;
    line = lineOf(node);
    light();
  }
  const on = (type, listener) => el.addEventListener(type, listener, { signal });
  // A finger leaves as soon as it is lifted, so its line stays lit for as long as it has the focus.
  on("pointermove", (event) => event.pointerType === "mouse" && follow(event.target));
  on("pointerout", (event) => event.pointerType === "mouse" && follow(event.relatedTarget));
  on("focusin", (event) => follow(event.target));
  on("focusout", () => follow(null));
  on("click", (event) => {
    if (!lineOf(event.target)) return;
    lineOf(event.target).focus({ preventScroll: true });
    follow(event.target);
    canvas()?.scrollIntoView({ block: "nearest" }); // on a phone the log is far below the board
  });
  signal.addEventListener("abort", () => spotlight.remove());
  return light;
}
