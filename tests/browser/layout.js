// Finds what is hard to read or to press in the page as it is laid out now.
const SMALLEST_TEXT = 12, SMALLEST_TARGET = 44, SLACK = 1;
const CONTROLS = "button, select, textarea, input, summary, a[href], .cn-upload, .cn-places label, [data-place], .cn-seats > li";
const LETTERS_OF_A_NAME = 7; // what is left of a long name still tells it from the others; see short_names.py
const LONGEST_COLOR = "Portocaliu".length;

let styles = new Map(); // of the page in hand
function styleOf(node) {
  if (!styles.has(node)) {
    const { display, visibility, clipPath, position, overflowX, overflowY } = getComputedStyle(node);
    styles.set(node, { display, visibility, clipPath, position, overflowX, overflowY });
  }
  return styles.get(node);
}
const nameOf = (node) => {
  const owner = node.closest("[class]:not([class=''])");
  return `${node === owner ? "" : `${node.localName} in `}.${[...owner.classList].join(".")}`;
};
const shared = (a, b) => ({ left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) });
const isSolid = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

// What the eye can see, without what is only for screen readers and without pictures of the board.
function* seen(parent) {
  for (const node of parent.matches("details:not([open])") ? [parent.querySelector("summary")] : parent.childNodes) {
    if (node.nodeType === Node.TEXT_NODE && node.data.trim()) yield node;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(".cn-diagram, option, title")) continue;
    const { display, visibility, clipPath } = styleOf(node);
    if (display === "none" || visibility === "hidden" || clipPath === "inset(50%)") continue;
    yield node;
    if (!node.matches("textarea")) yield* seen(node);
  }
}

// The boxes of a text's lines, down to the height of its letters.
function linesOf(text, size) {
  const range = document.createRange();
  range.selectNodeContents(text);
  if (text.parentElement.matches(".cn-name") && text.length > LONGEST_COLOR) range.setEnd(text, LETTERS_OF_A_NAME);
  return [...range.getClientRects()].map(({ left, right, top, bottom }) => {
    const middle = (top + bottom) / 2;
    return { left, right, top: middle - 0.35 * size, bottom: middle + 0.4 * size };
  });
}

// `sight` is what the boxes around an element let through now, and `reach` what scrolling can bring into it.
function limitsOf(element) {
  const sight = { left: 0, right: document.documentElement.clientWidth, top: 0, bottom: Infinity }, reach = { ...sight };
  const scrolls = {};
  for (let box = element; box !== document.body; box = box.parentElement) {
    const style = styleOf(box);
    if (["inline", "contents"].includes(style.display)) continue;
    for (const [axis, start, end] of [["overflowX", "left", "right"], ["overflowY", "top", "bottom"]]) {
      if (style[axis] === "visible") continue;
      const edges = box.getBoundingClientRect();
      if (style[axis] === "auto" && !scrolls[axis]) [scrolls[axis], reach[start], reach[end]] = [true, -Infinity, Infinity];
      for (const limit of scrolls[axis] ? [sight] : [sight, reach]) {
        limit[start] = Math.max(limit[start], edges[start]);
        limit[end] = Math.min(limit[end], edges[end]);
      }
    }
  }
  return { sight, reach };
}

const sticksOut = (box, limit) =>
  Math.max(limit.left - box.left, box.right - limit.right, limit.top - box.top, box.bottom - limit.bottom) > SLACK;

function isChoiceCut(select) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d"), { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(select);
  pen.font = `${fontSize} ${fontFamily}`;
  const arrow = 16;
  return pen.measureText(select.selectedOptions[0]?.text ?? "").width > select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow + SLACK;
}

export function faultsIn(panel, touch) {
  styles = new Map();
  const faults = [], things = [], nodes = [...seen(panel)];
  const report = (fault, element, detail) => faults.push([`${fault}: ${nameOf(element)}`, detail.trim().slice(0, 70)]);
  // A bar that floats over the page is judged where it comes to rest.
  for (const node of nodes.filter((node) => node.style && styleOf(node).position === "sticky")) {
    if (getComputedStyle(node).bottom === "0px") report("seam under a bar", node, "rounding shows what is behind it");
    node.style.cssText += ";position:relative;inset:0";
  }
  for (const node of nodes) {
    if (node.nodeType === Node.TEXT_NODE) {
      const element = node.parentElement, size = parseFloat(getComputedStyle(element).fontSize);
      const { sight, reach } = limitsOf(element), lines = linesOf(node, size);
      const frame = !element.matches(".cn-count, .cn-tag") && element.closest("button, .cn-card, .cn-seats > li, td, th")?.getBoundingClientRect();
      if (size < SMALLEST_TEXT - 0.01) report("small text", element, `${size}px ${node.data}`);
      if (lines.some((line) => sticksOut(line, reach))) report("cut off", element, node.data);
      else if (frame && lines.some((line) => sticksOut(line, frame))) report("spills", element, node.data);
      for (const line of lines) things.push({ node, element, box: shared(line, sight) });
    } else if (node.matches(CONTROLS)) {
      const box = (node.matches("[type=checkbox]") ? node.closest("label") : node).getBoundingClientRect();
      const { sight, reach } = limitsOf(node.parentElement), words = node.textContent || node.name;
      if (touch && Math.min(box.width, box.height) < SMALLEST_TARGET - 0.5) report("small target", node, `${Math.round(box.width)}x${Math.round(box.height)} ${words}`);
      if (sticksOut(box, reach) || (node.matches("select") && isChoiceCut(node))) report("cut off", node, node.selectedOptions?.[0].text ?? words);
      if (getComputedStyle(node).opacity !== "0") things.push({ node, element: node, box: shared(box, sight) });
    }
  }
  const solid = things.filter(({ box }) => isSolid(box));
  for (const [index, one] of solid.entries()) {
    for (const other of solid.slice(index + 1)) {
      if (other.box.top >= one.box.bottom) continue;
      if (isSolid(shared(one.box, other.box)) && !one.node.contains(other.node))
        report(`overlap with ${nameOf(other.element)}`, one.element, `${one.node.textContent} / ${other.node.textContent}`);
    }
  }
  return faults;
}

// How far the game's parts lie beyond the room that they have, in pixels.
export function overflowOfGame(panel) {
  const side = panel.querySelector(".cn-side"), bar = side.querySelector(":scope > .cn-moves");
  const floor = bar && getComputedStyle(bar).position === "sticky" ? bar.getBoundingClientRect().top : Math.min(innerHeight, side.getBoundingClientRect().bottom);
  const parts = [...panel.querySelectorAll("[data-hand], .cn-purchases")];
  return {
    controls: Math.max(0, ...parts.map((part) => part.getBoundingClientRect().bottom - floor)),
    side: side.scrollHeight - side.clientHeight,
  };
}
