// When the control in use goes away, a keyboard's focus moves to the next thing to do. Otherwise, and
// while there is nothing to do, it waits at the prompt.
export function keepFocus(el, pointing, change) {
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
export function revealNews(el, seen) {
  const fresh = [...el.querySelectorAll("[data-reveal]")].filter((node) => seen.get(node) !== node.dataset.reveal);
  for (const node of fresh) seen.set(node, node.dataset.reveal);
  const target = fresh[0] === el.firstElementChild ? fresh[0] : fresh.at(-1); // a new scene starts at its top
  if (el.parentElement?.contains(document.activeElement)) target?.scrollIntoView({ block: "nearest" });
}
