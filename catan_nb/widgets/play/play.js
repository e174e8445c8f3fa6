// Counts the turn timer down from what the last frame said: one text node, once a second, and no message.

export default function countDown(el, signal) {
  let digits, ends, timer;

  function tick() {
    const left = Math.max(ends - performance.now(), 0);
    const seconds = Math.ceil(left / 1000);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (digits.data !== text) digits.data = text;
    if (left) timer = setTimeout(tick, left - 1000 * (seconds - 1) + 5);
  }
  signal.addEventListener("abort", () => clearTimeout(timer));

  return function refresh() {
    clearTimeout(timer);
    const shown = el.querySelector("[data-seconds-left]");
    if (!shown) return;
    digits = shown.firstChild;
    ends = performance.now() + 1000 * shown.dataset.secondsLeft;
    tick();
  };
}
