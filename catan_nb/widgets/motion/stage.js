// Where things move: one layer over the whole screen, made for one frame's cues and then removed.
//
// Times are in ms from the layer's start. Points are in its pixels, and `onBoard` turns the board's units into those.
import { openTimeline } from "./timeline.js";

const BOARD = { width: 696, height: 640 }; // as in picture/layout.py
const SMALLEST = 0.74; // pixels a unit, for cards and tokens on a small board
const BADGES = { red: [62, 66], blue: [634, 66], white: [634, 512], orange: [62, 512], bank: [44, 322] }; // at sea
const RESOURCES = ["brick", "wood", "sheep", "wheat", "ore"];
const AWARDS = ["longest-road", "largest-army"];

export function make(classes, ...children) {
  const node = document.createElement("div");
  node.className = classes;
  node.append(...children.filter(Boolean));
  return node;
}
const icon = (name) => make(`cn-m-icon cn-i-${name}`);
const token = (who) => (who === "bank" ? make("cn-m-token", icon(who)) : make(`cn-m-token cn-${who}`, icon(`settlement-${who}`)));
const cross = () => make("cn-m-cross");
function card(name) {
  const style = RESOURCES.includes(name) ? name : ["back", "none"].includes(name) ? `m-${name}` : "m-special";
  return make(`cn-m-card cn-${style}`, icon(name));
}
export const props = { make, icon, token, cross, card };

// A copy of the board around a point as it is now, to lie over a change until its cause has been seen.
export function veil(canvas, [x, y], radius) {
  const scale = canvas.width / BOARD.width, side = Math.round(2 * radius * scale);
  const copy = Object.assign(document.createElement("canvas"), { width: side, height: side });
  copy.getContext("2d").drawImage(canvas, (x - radius) * scale, (y - radius) * scale, side, side, 0, 0, side, side);
  copy.style.cssText = "display:block;width:100%";
  const patch = make("cn-m-veil");
  patch.attachShadow({ mode: "closed" }).append(copy); // or it would pass for the board's canvas
  const share = (length, whole) => `${(100 * length) / whole}%`;
  Object.assign(patch.style, { left: share(x - radius, BOARD.width), top: share(y - radius, BOARD.height), width: share(2 * radius, BOARD.width) });
  return patch;
}

// `ground` lies exactly on the board, under the layer.
export function openStage(el, canvas, ground) {
  const layer = make("cn-motion");
  layer.setAttribute("aria-hidden", "true");
  el.parentElement.append(layer);
  const origin = layer.getBoundingClientRect(), board = canvas.getBoundingClientRect();
  const unit = board.width / BOARD.width, em = 16 * Math.max(unit, SMALLEST);
  layer.style.fontSize = `${em}px`;
  const middle = (box) => ({ x: box.left + box.width / 2 - origin.left, y: box.top + box.height / 2 - origin.top });
  const onBoard = ([x, y]) => ({ x: board.left - origin.left + x * unit, y: board.top - origin.top + y * unit });

  // A phone may have scrolled the board away. What is not tied to a place stays in sight, below a heading that sticks.
  const head = el.querySelector(".cn-head").getBoundingClientRect();
  const ceiling = Math.max(head.left < board.right - 1 ? head.bottom : 0, 0);
  const shift = Math.max(Math.min(0, innerHeight - board.bottom), ceiling - board.top);
  const inSight = (spot) => ({ x: onBoard(spot).x, y: onBoard(spot).y + shift });

  const timeline = openTimeline();
  // A path is a list of [time, changes]. The node is seen only between its first time and its last.
  function move(node, path) {
    let pose = { x: 0, y: 0, scale: 1, turn: 0, opacity: 1 };
    const keyframes = path.map(([time, changes]) => {
      pose = { ...pose, easing: "ease-in-out", ...changes };
      const transform = `translate(${pose.x}px, ${pose.y}px) translate(-50%, -50%) rotate(${pose.turn}deg) scale(${pose.scale})`;
      return [time, { transform, opacity: pose.opacity, easing: pose.easing }];
    });
    node.classList.add("cn-m-moving");
    layer.append(node);
    return timeline.appear(node, keyframes);
  }
  // A node that is transparent by itself, shown in its own place for a while.
  const show = (node, from, until, fade = 150) =>
    timeline.appear(node, [[from, { opacity: 0 }], [from + fade, { opacity: 1 }], [until - fade, { opacity: 1 }], [until, { opacity: 0 }]]);

  const anchors = new Map();
  function anchor(selector) {
    const seen = (node) => {
      const box = node.getBoundingClientRect();
      return box.width > 1 && node.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
    };
    if (!anchors.has(selector)) {
      const node = [...el.querySelectorAll(selector)].find(seen);
      const picture = node?.matches("[data-seat]") && node.querySelector(".cn-icon");
      anchors.set(selector, node && { node, point: middle((picture || node).getBoundingClientRect()) });
    }
    return anchors.get(selector);
  }
  // The part of the page where `who` keeps such a card, if that is in sight.
  function home(who, name) {
    const pile = `[data-resource="${name}"]`, isResource = RESOURCES.includes(name) || name === "back";
    if (who === "bank") return AWARDS.includes(name) ? undefined : anchor(isResource ? `[data-bank] ${pile}` : "[data-deck]");
    const hand = `[data-hand="${who}"]`;
    const own = isResource ? anchor(`${hand} ${pile}`) : el.querySelector(hand) && anchor(`.cn-development .cn-i-${name}`);
    return own ?? anchor(`[data-seat="${who}"]`) ?? anchor(hand);
  }
  const badges = new Map();
  // Like `home`, or else a badge at the board's edge, which is there for all of the layer's time.
  function homeOrBadge(who, name) {
    if (!home(who, name) && !badges.has(who)) {
      const node = token(who), point = inSight(BADGES[who]);
      const holder = make("cn-m-badge", node);
      Object.assign(holder.style, { left: `${point.x}px`, top: `${point.y}px` });
      layer.prepend(holder);
      badges.set(who, { node, point, holder });
    }
    return home(who, name) ?? badges.get(who);
  }
  const bump = ({ node }, at) => timeline.bump(node, at, node.offsetWidth > 6 * em ? 1.03 : 1.18);

  // Plates stand in one column, at this `height` of the board.
  function shelve(plates, height, style) {
    const { x, y } = inSight([BOARD.width / 2, height]);
    const tray = make(`cn-m-tray ${style}`, ...plates);
    Object.assign(tray.style, { left: `${x}px`, top: `${y}px`, width: `${canvas.parentElement.offsetWidth - 8}px` });
    layer.prepend(tray);
  }

  // Lines and shapes in the board's own units.
  function sketch(markup) {
    const sheet = make("cn-m-sheet");
    sheet.innerHTML = `<svg viewBox="0 0 ${BOARD.width} ${BOARD.height}">${markup}</svg>`;
    ground.append(sheet);
    return sheet;
  }

  // Returns the animations, and their length.
  function start() {
    const until = timeline.end();
    for (const { holder } of badges.values()) show(holder, 0, until + 300);
    return timeline.start();
  }
  return {
    layer, unit, em, size: BOARD, onBoard, inSight, move, show, anchor, home, homeOrBadge, bump, shelve, sketch, start,
    hold: timeline.hold, middleOf: (node) => middle(node.getBoundingClientRect()),
  };
}
