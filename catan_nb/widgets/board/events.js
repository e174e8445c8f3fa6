// A listener on the widget's model that ends with the view.
export function onModel(model, type, listener, signal) {
  model.on(type, listener);
  signal.addEventListener("abort", () => model.off(type, listener));
}

// Tells the second half of a mouse's double click. A phone counts any two quick taps as one, so not those.
export function doubleClicks(signal) {
  let pointer;
  document.addEventListener("pointerdown", (event) => (pointer = event.pointerType), { capture: true, signal });
  return (event) => pointer === "mouse" && event.detail > 1;
}
