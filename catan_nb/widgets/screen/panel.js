// Shows the kernel's markup. An imported module is shared by all the widgets in a page, so it keeps no state.
import { followPlaces } from "./places.js";
import { followAddress } from "./address.js";
import { onModel } from "../board/events.js";
import { offerDownloads } from "./files.js";
import { keepFocus, revealNews } from "./focus.js";
import { catchUp } from "./frames.js";
import { openGate } from "./gate.js";
import { markLayout } from "./layout.js";
import { openLine, sendPulses } from "./line.js";
import { morphChildren } from "./morph.js";
import { reportActions } from "./presses.js";
import { callPlayer } from "../motion/attention.js";
import { openMotion } from "../motion/show.js";
import { openSound } from "../motion/sound.js";
import { rememberProgress } from "./storage.js";

// Each of the `features` is called with a new view, and returns what to call when its markup has changed.
export async function render({ model, el }, widget, features) {
  // Text is measured below, and the kernel takes our hello to mean that the canvas has its font.
  await Promise.allSettled(["normal", "bold"].map((weight) => document.fonts.load(`${weight} 1em "Island Sans"`)));
  const stop = new AbortController();
  let pointing = false;
  const shown = catchUp(model, widget);
  const line = openLine(el, model, shown, stop.signal);
  const sound = openSound(el, stop.signal);
  const motion = openMotion(el, sound, stop.signal);
  const gate = openGate(el, line, stop.signal, motion.skip);
  const refreshBoard = followPlaces(el, gate, stop.signal, () => (pointing = true));
  const refreshers = [...features.map((start) => start(el, stop.signal)), refreshBoard, followAddress(el, model, stop.signal)];
  refreshers.push(sound.refresh, callPlayer(el, model, () => sound.play("turn"), stop.signal));
  const revealed = new WeakMap();
  el.classList.add("cn-panel");
  const afterFrame = reportActions(el, line, gate, stop.signal);
  el.addEventListener("click", (event) => (pointing = event.detail > 0), { signal: stop.signal });
  el.addEventListener("keydown", () => (pointing = false), { signal: stop.signal });

  function update() {
    const fresh = document.createElement("template");
    fresh.innerHTML = shown.markup;
    keepFocus(el, pointing, () => morphChildren(el, fresh.content));
    markLayout(el);
    for (const refresh of refreshers) refresh();
    revealNews(el, revealed);
  }
  // The canvas joins the page in its own time; the bar has a size once both are there.
  const attached = new ResizeObserver(refreshBoard);
  function onFrame() {
    if (catchUp(model, widget).behind) return line.hear();
    const first = !el.firstElementChild;
    const { cues = [], renewed = [] } = model.get("frame");
    gate.repaint(renewed, () => {
      if (!first) motion.play(cues); // a new view has seen nothing before them
      update();
    });
    if (first && el.firstElementChild) attached.observe(el.firstElementChild);
    afterFrame();
  }
  onModel(model, "change:frame", onFrame, stop.signal);
  if (!shown.behind) onFrame(); // or else the answer to our hello is the first
  rememberProgress(model, stop.signal);
  sendPulses(el, model, stop.signal);
  offerDownloads(el, model, widget, stop.signal);
  return () => {
    stop.abort();
    attached.disconnect();
  };
}
