// A student who plays by the page's own buttons, and says when they clicked and what they saw.

const say = (...facts) => console.log(JSON.stringify(facts));
const find = (selector) => document.querySelector(`.cn-app ${selector}`);
const button = (start) => find(`button[data-action^="${start}"]:not([aria-disabled])`);
const moves = () => Number(find("[data-moves]")?.dataset.moves ?? -1);

const painted = (canvas) => canvas?.getContext("2d").getImageData(20, 20, 1, 1).data[3] === 255;
const arriving = setInterval(() => {
  const usable = location.search.includes("bare") || find("[name=name]");
  if (!usable || !painted(document.querySelector("canvas"))) return;
  clearInterval(arriving);
  say("ready", Date.now());
}, 100);

// When a move's markup comes off the socket, before the page has done anything with it.
let heard = -1;
window.WebSocket = class extends WebSocket {
  constructor(...address) {
    super(...address);
    this.addEventListener("message", ({ data }) => {
      const text = typeof data === "string" ? data : new TextDecoder().decode(data);
      const count = Number(text.match(/data-moves=\\"(\d+)/)?.[1] ?? heard);
      if (count !== heard) say("heard", Date.now(), (heard = count));
    });
  }
};

let seen = -1;
new MutationObserver(() => {
  const now = moves();
  if (now !== seen && now >= 0) requestAnimationFrame(() => say("saw", Date.now(), now));
  seen = now;
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-moves"] });

const anyOf = (things) => things[Math.floor(Math.random() * things.length)];

function discarding() {
  const dialog = find("[data-key=DiscardDialog]");
  if (!dialog) return null;
  const [picked, due] = dialog.ariaLabel.match(/\d+/g).map(Number);
  if (picked === due) return button("confirm");
  return picked > due ? button("discard less") : anyOf(dialog.querySelectorAll("button.cn-card:not(.cn-none)"));
}

let pressed;
function act() {
  if (moves() < 0 || !sessionStorage.playing) return;
  const place = find(".cn-places");
  const other = button("decline") ?? button("victim") ?? discarding();
  if (other) return other.click();
  if (place) return place.requestSubmit();
  const press = button("roll") ?? button("buy") ?? button("end");
  // A press is repeated only when it has evidently been dropped.
  if (!press || (pressed?.moves === moves() && Date.now() - pressed.at < 10_000)) return;
  pressed = { moves: moves(), at: Date.now() };
  say("clicked", Date.now(), moves(), press.dataset.action, find(".cn-prompt").classList[1].slice(3));
  press.click();
  if (Math.random() < 0.2) press.click(); // a double click
}

(function play() {
  act();
  setTimeout(play, 1000 + 2000 * Math.random());
})();
