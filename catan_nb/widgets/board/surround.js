// A board with no screen around it: names on hover, the keyboard, the caption and a callback's error.
import { watchBoard } from "./board.js";
import { onModel } from "./events.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Left and right go through the places as one reads, so none is out of reach. Up and down keep to a column.
function nextSpot(spots, from, [dx, dy]) {
  if (dx) {
    const row = (spot) => Math.round(spot.y * 100);
    const read = [...spots].sort((one, other) => row(one) - row(other) || one.x - other.x);
    return read[read.indexOf(from) + dx] ?? from;
  }
  const cost = (spot) => (spot.y - from.y) * dy + 2 * Math.abs(spot.x - from.x);
  return spots.filter((spot) => (spot.y - from.y) * dy > 0.01).sort((one, other) => cost(one) - cost(other))[0] ?? from;
}

async function render({ model, el }) {
  // The kernel takes our hello to mean that the canvas has its font.
  await document.fonts.load('bold 1em "Island Sans"').catch(() => {});
  const stop = new AbortController(), { signal } = stop;
  el.classList.add("cn-surround");
  el.innerHTML = `<div class="cn-keys" role="application" tabindex="0"></div>
    <p class="cn-announced" role="status"></p><p class="cn-caption"></p><pre class="cn-error" role="alert"></pre>`;
  const [keys, said, caption, error] = el.children;
  const canvas = () => el.parentElement?.querySelector(":scope > canvas");
  const spots = () => model.get("spots");
  const named = (name) => spots().find((spot) => spot.name === name);
  let cursor, hovered; // the names of the places where the keyboard and the mouse are

  function show(spot) {
    const ring = point(spot);
    if (ring) Object.assign(ring.dataset, { name: spot.name, under: spot.y < 0.2 });
  }
  function onHover(spot) {
    if (!model.get("picks")) canvas().style.cursor = "";
    hovered = spot?.name;
    show(spot);
  }
  function onClick() {
    cursor = hovered;
    keys.classList.add("cn-pointed"); // the browser takes any focus that a script gives for the keyboard's
    keys.focus({ preventScroll: true });
  }
  const point = watchBoard({ canvas, spots, onHover, onClick }, signal);

  function say() {
    const chosen = cursor === model.get("selected") && model.get("texts").selected;
    const parts = [model.get("words")[cursor], model.get("notes")[cursor], chosen].filter(Boolean);
    write(said, named(cursor) && document.activeElement === keys ? `${cursor}: ${parts.join("; ")}` : "");
  }
  const write = (node, text) => node.textContent !== text && (node.textContent = text);

  function moveTo(spot) {
    cursor = spot.name;
    keys.classList.remove("cn-pointed");
    show(spot);
    say();
  }
  const fromMiddle = ({ x, y }) => Math.hypot(x - 0.5, y - 0.5);
  const here = () => named(cursor) ?? named(model.get("selected")) ?? [...spots()].sort((one, other) => fromMiddle(one) - fromMiddle(other))[0];

  keys.addEventListener("focus", () => keys.matches(":not(.cn-pointed)") && moveTo(here()), { signal });
  keys.addEventListener("blur", () => (keys.classList.remove("cn-pointed"), show(), say()), { signal });
  // Ahead of a notebook or a slide show, which would take plain keys as commands. Ctrl+S stays theirs.
  addEventListener("keydown", (event) => {
    if (event.target !== keys) return;
    const shortcut = event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");
    if (shortcut) return;
    event.stopPropagation();
    if (ARROWS[event.key]) moveTo(nextSpot(spots(), here(), ARROWS[event.key]));
    else if (["Enter", " "].includes(event.key)) {
      moveTo(here());
      if (!event.repeat) model.send({ pick: cursor });
    } else return;
    event.preventDefault();
  }, { capture: true, signal });

  function update() {
    el.lang = model.get("texts").lang;
    keys.setAttribute("aria-label", model.get("texts").board);
    write(caption, model.get("caption"));
    write(error, model.get("error"));
    say();
  }
  onModel(model, "change", update, signal);
  update();

  // The canvas joins the page in its own time, and gives the keys' frame its size.
  const attached = new ResizeObserver(() => {
    canvas()?.setAttribute("tabindex", "-1");
    canvas()?.setAttribute("aria-hidden", "true");
    show(document.activeElement === keys ? named(cursor) : undefined);
  });
  attached.observe(keys);
  const hello = () => model.send({ hello: true });
  hello();
  addEventListener("catan-reconnected", hello, { signal });
  return () => {
    stop.abort();
    attached.disconnect();
  };
}

export default { render };
