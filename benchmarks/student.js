// A student who plays by the page's own buttons, and says when they clicked and what they saw.

const say = (...facts) => console.log(JSON.stringify(facts));
const find = (selector) => document.querySelector(`.cn-app ${selector}`);
const button = (start) => find(`button[data-action^="${start}"]:not([aria-disabled])`);
const moves = () => Number(find("[data-moves]")?.dataset.moves ?? -1);

const painted = (canvas) => canvas?.getContext("2d").getImageData(20, 20, 1, 1).data[3] === 255;
const arriving = setInterval(() => {
  const usable = location.search.includes("bare") || find("[name=name]");
  // Voila's own page can lose its widget for good on a busy machine. That counts as arriving, in its favor.
  const gaveUp = !document.getElementById("catan-page") && document.querySelector(".jp-OutputArea-output")?.textContent.includes("model not found");
  if (!gaveUp && !(usable && painted(document.querySelector("canvas")))) return;
  clearInterval(arriving);
  say("ready", Date.now());
}, 100);

// When a move's markup comes off the socket, before the page has done anything with it.
let heard = -1;
window.bytesReceived = 0; // of whole frames, as they are after any compression has been undone
window.WebSocket = class extends WebSocket {
  constructor(...address) {
    super(...address);
    this.addEventListener("message", ({ data }) => {
      window.bytesReceived += data.byteLength ?? new TextEncoder().encode(data).length;
      const text = typeof data === "string" ? data : new TextDecoder().decode(data);
      const count = Number(text.match(/data-moves=\\"(\d+)/)?.[1] ?? heard);
      if (count !== heard) say("heard", Date.now(), (heard = count));
    });
  }
};

// With `--undrawn` a page does all else during play, and leaves the cores to the server, as on a device of its own.
const isUndrawn = () => window.undrawn && sessionStorage.playing && !find(".cn-prompt")?.textContent.includes("paused");

let seen = -1;
window.movesShown = { moving: 0, still: 0 };
new MutationObserver(() => {
  const now = moves();
  if (now !== seen && now >= 0) requestAnimationFrame(() => say("saw", Date.now(), now));
  if (now !== seen && seen >= 0) movesShown[find("[data-still-marks]") ? "still" : "moving"]++;
  seen = now;
  document.documentElement?.toggleAttribute("hidden", Boolean(isUndrawn()));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-moves"] });

const anyOf = (things) => things[Math.floor(Math.random() * things.length)];

function discarding() {
  const dialog = find("[data-key=DiscardDialog]");
  if (!dialog) return null;
  const [picked, due] = dialog.ariaLabel.match(/\d+/g).map(Number);
  if (picked === due) return button("confirm");
  return picked > due ? button("discard less") : anyOf(dialog.querySelectorAll("button.cn-card:not(.cn-none)"));
}

const RESOURCES = ["brick", "wood", "sheep", "wheat", "ore"];
const hand = () => [...document.querySelectorAll("[data-key=resources] li")].map((card) => Number(card.querySelector(".cn-count")?.textContent ?? 0));
const plentiful = () => RESOURCES[hand().indexOf(Math.max(...hand()))];
const scarce = () => anyOf(RESOURCES.filter((resource, at) => hand()[at] === Math.min(...hand()) && resource !== plentiful()));
const picked = (row) => find(`.cn-picked[data-action^="${row}"]`);

// Each of these gives a control, and the kind of move that it makes if it makes one.
function trading() {
  // The checkout that we compare with has a dialog for the bank, and another for offers.
  if (find(":is(.cn-trade, [data-key=BankDialog], [data-key=OfferDialog])")) {
    const bank = find(":is(.cn-trade [data-action=bank], [data-key=BankDialog] [data-action=confirm]):not([aria-disabled])");
    if (!picked("give")) return [button(`give ${plentiful()}`)];
    return picked("take") ? (bank ? [bank, "bank"] : [button("confirm")]) : [button(`take ${scarce()}`)];
  }
  if (button("deal")) return [button("deal"), "trade"];
  if (button("counter")) return [(Math.random() < 0.6 && button("accept")) || find("[data-action^=decline][data-autofocus]")];
  if (find("[data-action='change offer'][data-autofocus]")) return [button("withdraw")];
}

let mayOffer = false; // once in a turn at most
let mayUseBank = false; // likewise, as the bank may have run out
function playing() {
  if (button("roll")) return (mayOffer = Math.random() < 0.4), (mayUseBank = true), [button("roll"), "roll"];
  const place = find(".cn-places [type=submit]");
  if (!button("end")) return [place]; // for the robber
  const toBank = button("bank") ?? button("trade");
  if (toBank && mayUseBank && Math.max(...hand()) >= 4) return (mayUseBank = false), [toBank];
  if (button("trade") && mayOffer && Math.max(...hand()) > 0) return (mayOffer = false), [button("trade")];
  return place ? [place, "build"] : button("buy") ? [button("buy"), "buy"] : [button("end"), "end"];
}

let pressed;
// Returns whether the page was too busy for a press.
function act() {
  if (moves() < 0 || !sessionStorage.playing) return;
  if (find("[data-busy]")) return true;
  const other = button("victim") ?? discarding();
  const [press, kind] = other ? [other] : (trading() ?? playing());
  if (!kind) return void press?.click();
  // A press is repeated only when it has evidently been dropped.
  if (!press || (pressed?.moves === moves() && Date.now() - pressed.at < 10_000)) return;
  pressed = { moves: moves(), at: Date.now() };
  say("clicked", Date.now(), moves(), kind, find(".cn-prompt").classList[1].slice(3));
  press.click();
  if (Math.random() < 0.2) press.click(); // a double click
}

// A tip looks like a dialog, but hurries nobody.
(function play() {
  setTimeout(play, act() ? 100 : find(".cn-dialog:not(.cn-tip)") ? 600 + 600 * Math.random() : 1000 + 2000 * Math.random());
})();
