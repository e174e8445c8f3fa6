// What each cue of cues.py looks like. An act starts at `at`, and returns how soon the next may.

const HEX = 64; // a hex's radius, in the board's units
const MOST_PLATES = 4;
const ICON = 48; // an icon's side, in the units of its drawing
const PIECES = { road: { scale: 0.98, turn: 30 }, settlement: { scale: 1.25, turn: 0 }, city: { scale: 0.98, turn: 0 } }; // as in picture/icons.py
const ROBBER = 0.82;

const between = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
const beside = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });
const hexagon = ([x, y]) => `M${[0, 1, 2, 3, 4, 5].map((n) => [x + HEX * Math.sin((n * Math.PI) / 3), y - HEX * Math.cos((n * Math.PI) / 3)]).join("L")}Z`;
const dotted = (points) => ["edge", "line"].map((part) => `<path class="cn-m-${part} cn-m-dotted" d="M${points.join("L")}"/>`).join("");

// Where the board must go on looking as it did, until the act lifts the veil: a list of [point, radius].
export function veiled(cue) {
  if (cue.kind === "build") return [[cue.at, 34]];
  return cue.kind === "robber" ? cue.hexes.map((hex) => [hex, HEX + 2]) : [];
}

// With still marks. The board's own already show a roll's cards and a new piece.
export const leavesMark = (cue) => ["pass", "robber", "win"].includes(cue.kind) || cue.paid;
const SOUNDS = { roll: "dice", draw: "card", pass: "card", robber: "step", build: "piece", win: "win" };
export const soundOf = (cue) => (cue.blocked || cue.crossed ? "blocked" : SOUNDS[cue.kind]);

export function actsOn(stage, { make, icon, token, cross, card }, sound) {
  const { move, show, onBoard, unit, em } = stage;
  const center = stage.inSight([stage.size.width / 2, stage.size.height / 2]);
  const plates = new Map();

  // A drawing of the board's, at its size there.
  function figure(name, scale) {
    const node = icon(name);
    node.style.width = node.style.height = `${(ICON * unit) / scale}px`;
    return node;
  }
  function ripple(point, at, scale = 1) {
    move(make("cn-m-ripple"), [[at, { ...point, scale: 0.3 * scale, easing: "ease-out" }], [at + 550, { scale: 1.5 * scale, opacity: 0 }]]);
  }
  const lift = (veil, from, until) => veil && stage.hold(veil, from, until);

  // Who, which cards and to whom, with no word: the same picture whether the cards then travel or not.
  function plate({ left, right, give = [], take, crossed = 0, sign, icon: emblem }, still) {
    const slot = (name, index, names) => {
      const barred = index >= names.length - crossed;
      return make(`cn-m-slot${still || crossed ? "" : " cn-m-faint"}`, card(name), barred && cross());
    };
    const lane = (names, way) => names?.length > 0 && make(`cn-m-lane ${right ? way : ""}`, ...names.map(slot));
    const label = (sign || emblem) && make("cn-m-sign", sign, emblem === "seven" ? make("cn-m-number cn-m-seven", "7") : emblem && icon(emblem));
    const big = !right && give.length === 1 && !crossed;
    return make(`cn-m-plate${big ? " cn-m-big" : ""}`, token(left), make("cn-m-lanes", label, lane(give, "cn-m-onward"), lane(take, "cn-m-backward")), right && token(right));
  }
  const score = ({ points }) => make("cn-m-sign", points?.toString(), icon("victory-point"));
  function lay(cues, still) {
    const shown = cues.filter((cue) => (cue.kind === "pass" && (still || !cue.route)) || (still && (cue.paid || cue.kind === "win")));
    for (const cue of shown.slice(-MOST_PLATES)) {
      const price = cue.paid && { left: cue.color, right: "bank", give: cue.paid, icon: `${cue.piece}-${cue.color}` };
      plates.set(cue, cue.kind === "win" ? make("cn-m-plate", ...cue.colors.map(token), score(cue)) : plate(price ?? cue, still));
    }
    // They keep clear of the place that they are about.
    const place = cues.map((cue) => cue.harbor ?? cue.stands?.[1] ?? cue.at).find(Boolean)?.[1], { height } = stage.size;
    const below = place < height / 2;
    if (still) stage.shelve([...plates.values()], below ? height - 4 : 4, below ? "cn-m-still cn-m-standing" : "cn-m-still");
    else stage.shelve([...plates.values()], place && plates.size < 3 ? place + (below ? 165 : -165) : height / 2, "");
  }

  function roll({ color, dice, total, hexes = [] }, at) {
    const landed = at + (dice ? 520 : 0), lit = landed + 520, rest = stage.anchor("[data-dice]")?.point;
    dice?.forEach((face, index) => {
      const spot = beside(center, (index ? 2.5 : -2.5) * em, -1.5 * em), die = make("cn-m-die", icon(`die-${face}`));
      for (const turn of [0, 1, 2]) die.append(show(make(`cn-m-decoy cn-m-icon cn-i-die-${((face + 2 * turn) % 6) + 1}`), at + 130 * turn, at + 130 * turn + 135, 1));
      move(die, [
        [at, { ...stage.homeOrBadge(color).point, turn: -520 + 90 * index, scale: 0.5, easing: "ease-out" }],
        [at + 300, { ...beside(spot, -em, -em), turn: -110, scale: 1.25, easing: "ease-out" }],
        [landed, { ...spot, turn: 0, scale: 1 }],
        [lit - 100, {}],
        [lit + 250, { ...rest, scale: 0.45, opacity: 0 }],
      ]);
    });
    sound("dice", at);
    // The sum goes to each hex that has it, and a 7 to the robber.
    const sum = beside(center, 0, dice ? 3 * em : 0);
    for (const hex of hexes.length ? hexes : [null]) {
      const goal = hex ? { ...onBoard([hex[0], hex[1] + (total === 7 ? -34 : 12)]), scale: (50 * unit) / (4 * em) } : {};
      move(make(`cn-m-number${total === 7 ? " cn-m-seven" : ""}`, `${total}`), [
        [landed - 80, { ...sum, scale: 0.2, opacity: 0 }], [landed + 60, { scale: 1, opacity: 1 }], [lit - 240, {}], [lit + 40, goal], [lit + 500, {}], [lit + 700, { opacity: 0 }],
      ]);
      if (hex) ripple(onBoard(hex), lit, (2.2 * 16 * unit) / em);
    }
    const { width, height } = stage.size, holes = hexes.map(hexagon).join("");
    show(stage.sketch(`<path class="cn-m-dusk" d="M${-width},${-height}H${2 * width}V${2 * height}H${-width}Z${holes}"/>`), at, lit + 1000, 250);
    show(stage.sketch(`<path class="cn-m-dusk" d="${holes}"/>`), at, lit + 130, 250);
    if (total === 7) sound("robber", lit);
    return lit - at + (total === 7 ? 400 : 60);
  }

  // From the hex, past the building, to its owner.
  function draw({ color, cards, hex, corner, blocked, robber }, at) {
    const [from, building] = [onBoard(hex), onBoard(corner)];
    if (blocked) move(figure("robber", ROBBER), [[at, onBoard(robber)], [at + 330, { ...from, scale: 1.7 }], [at + 1200, {}], [at + 1500, { ...onBoard(robber), scale: 1 }]]);
    cards.forEach((name, index) => {
      const start = at + 130 * index, pause = beside(building, (index - (cards.length - 1) / 2) * 1.6 * em, -2.3 * em);
      if (blocked) {
        const stopped = beside(between(from, building, 0.85), index * em);
        move(make("cn-m-slot", card(name), show(make("cn-m-late", cross()), start + 330, start + 1500, 60)), [
          [start, { ...from, scale: 0.3 }], [start + 330, { ...stopped, scale: 1 }],
          [start + 430, { turn: -14 }], [start + 530, { turn: 14 }], [start + 630, { turn: 0 }], [start + 1100, {}], [start + 1450, { ...from, scale: 0.2, opacity: 0.3 }],
        ]);
        return;
      }
      const home = stage.homeOrBadge(color, name);
      move(card(name), [
        [start, { ...from, scale: 0.3 }], [start + 350, { ...pause, scale: 1 }], [start + 600, {}], [start + 1150, { ...home.point, scale: 0.75 }], [start + 1300, { scale: 0.4, opacity: 0 }],
      ]);
      stage.bump(home, start + 1120);
      sound("card", start + 1120);
    });
    if (blocked) sound("blocked", at + 330);
    else ripple(building, at + 300);
    return 90;
  }

  // The cards gather on a plate, where they can be counted, and then go on.
  function pass(cue, at) {
    if (cue.route) return alongRoute(cue, at);
    const node = plates.get(cue);
    if (!node) return 0;
    const tokens = [...node.querySelectorAll(".cn-m-token")].map((token) => ({ node: token, point: stage.middleOf(token) }));
    const [left, right] = [cue.left, cue.right].map((who, side) => [(name) => who && (stage.home(who, name) ?? tokens[side]), tokens[side]]);
    const slots = [...node.querySelectorAll(".cn-m-slot")];
    const [give, take] = [cue.give ?? [], cue.take ?? []], leave = at + 1150 + (give.length && take.length ? 250 : 0);
    show(node, at, leave + 650);
    // In by the giver's token and out by the taker's, the way that the arrow points.
    function carry(names, [from, entry], [to, exit], start) {
      names.forEach((name, index) => {
        const slot = slots.shift(), lag = (index * 200) / names.length, goal = to(name), scale = slot.offsetHeight / (3.5 * em);
        move(card(name), [
          [start + lag, { ...from(name).point, scale: 0.7 }], [start + lag + 300, entry.point], [start + lag + 520, { ...stage.middleOf(slot), scale }],
          [leave + lag, {}], [leave + lag + 220, exit ? { ...exit.point, scale: 0.7 } : {}], [leave + lag + 520, goal?.point], [leave + lag + 600, { opacity: 0 }],
        ]);
        if (goal) stage.bump(goal, leave + lag + 500);
      });
      if (names.length) sound("card", start + 500);
    }
    if (!cue.crossed) {
      carry(give, left, right, at);
      carry(take, right, left, at + 300);
    } else sound("blocked", at);
    if (cue.harbor) {
      show(harborMark(cue), at, leave + 650);
      for (const beat of [0, 500, 1000]) ripple(onBoard(cue.harbor), at + beat, 1.4);
    }
    return cue.right ? 450 : 700;
  }
  const harborMark = ({ harbor: [x, y] }) => stage.sketch(["edge", "line"].map((part) => `<circle class="cn-m-${part}" cx="${x}" cy="${y}" r="31"/>`).join(""));

  // Longest Road leaves its holder, runs along the new route, and goes to that route's owner.
  function alongRoute({ left, right, give: [award], route, sign }, at) {
    const step = 1100 / (route.length - 1), ran = at + 500 + 1100, home = stage.homeOrBadge(right, award);
    const from = left === "bank" ? { ...onBoard(route[0]), scale: 0.2 } : stage.homeOrBadge(left, award).point;
    route.slice(1).forEach((point, index) => show(stage.sketch(dotted([route[index], point])), at + 500 + index * step, ran + 900));
    move(card(award), [
      [at, from], ...route.map((point, index) => [at + 500 + index * step, { ...onBoard(point), scale: 1.2, easing: "linear" }]),
      [ran + 350, { scale: 1.6 }], [ran + 900, { ...home.point, scale: 0.8 }], [ran + 1000, { opacity: 0 }],
    ]);
    move(make("cn-m-number", sign), [[ran, { ...beside(onBoard(route.at(-1)), 0, -4.2 * em), scale: 0.2 }], [ran + 150, { scale: 0.7 }], [ran + 700, {}], [ran + 900, { opacity: 0 }]]);
    stage.bump(home, ran + 880);
    sound("award", ran);
    return ran - at + 400;
  }

  function robber({ stands }, at, [leaving, arriving]) {
    const [from, to] = stands.map(onBoard), hops = Math.max(2, Math.min(5, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / (90 * unit))));
    const stride = 420 / hops, path = [[at, { ...from, scale: stands[0][2] }]];
    for (let half = 1; half <= 2 * hops; half++) {
      const up = half % 2, last = half === 2 * hops;
      const turn = up * (half % 4 === 1 ? -12 : 12);
      path.push([at + half * stride, { ...beside(between(from, to, half / (2 * hops)), 0, -up * 1.3 * em), turn, scale: last ? stands[1][2] : 1.6, easing: up ? "ease-in" : "ease-out" }]);
      if (!up) sound("step", at + half * stride);
    }
    const there = at + 840;
    move(figure("robber", ROBBER), [...path, [there + 200, {}]]);
    show(footsteps(stands), at, there + 700);
    lift(leaving, at, at + 120);
    lift(arriving, there, there + 150);
    ripple(to, there, 1.6);
    return 950;
  }
  const footsteps = (stands) => stage.sketch(dotted(stands.map(([x, y]) => [x, y + 22])));

  // The price gathers under the piece, which then lands.
  function build({ color, piece, at: place, angle = 0, paid = [] }, at, [veil]) {
    const site = onBoard(place), lands = at + (paid.length ? 800 : 380), { scale, turn } = PIECES[piece];
    const below = site.y < center.y + 9 * em ? 1 : -1;
    paid.forEach((name, index) => {
      const start = at + 45 * index, bank = stage.homeOrBadge("bank", name);
      move(card(name), [
        [start, { ...stage.homeOrBadge(color, name).point, scale: 0.6 }],
        [start + 380, { ...beside(site, (index - (paid.length - 1) / 2) * 2.1 * em, below > 0 ? 3 * em : -6 * em), scale: 0.85 }],
        [lands + 150 + 45 * index, {}], [lands + 600 + 45 * index, { ...bank.point, scale: 0.5 }], [lands + 700 + 45 * index, { opacity: 0 }],
      ]);
    });
    move(figure(`${piece}-${color}`, scale), [
      [at, { ...beside(site, 0, -2 * em), turn: angle + turn, scale: 2.2, opacity: 0 }], [at + 100, { opacity: 1 }], [lands - 220, { easing: "ease-in" }],
      [lands, { ...beside(site, 0, piece === "road" ? 0 : (-3 / scale) * unit), scale: 1 }], [lands + 120, {}],
    ]);
    lift(veil, lands, lands + 100);
    ripple(site, lands, 1.3);
    sound("piece", lands);
    return lands - at + 150;
  }

  function win({ colors, points }, at) {
    for (let n = 0; n < 44; n++) {
      const way = n * 2.4, far = (8 + ((n * 7) % 11)) * em, start = at + 250 + (n % 4) * 220;
      const top = beside(center, far * Math.cos(way), far * Math.sin(way) - 3 * em);
      move(n % 3 ? make(`cn-m-confetti cn-${colors[n % colors.length]}`) : make("cn-m-star", icon("victory-point")), [
        [start, { ...center, scale: 0.3, easing: "ease-out" }], [start + 600, { ...top, scale: 1, turn: 200 + 9 * n, easing: "ease-in" }], [start + 1900, { ...beside(top, 0, 8 * em), turn: 700, opacity: 0 }],
      ]);
    }
    move(make("cn-m-winner", icon("monopoly"), make("cn-m-lane", ...colors.map(token)), score({ points })), [[at, { ...center, scale: 0.2 }], [at + 350, { scale: 1.15 }], [at + 500, { scale: 1 }], [at + 2700, {}], [at + 3000, { opacity: 0 }]]);
    sound("win", at);
    return 3000;
  }

  const acts = { roll, draw, pass, robber, build, win };
  function play(cues, veils, from) {
    lay(cues, false);
    cues.reduce((at, cue, index) => {
      const waitForCards = cue.kind !== "draw" && cues[index - 1]?.kind === "draw" ? 900 : 0;
      return at + waitForCards + acts[cue.kind](cue, at + waitForCards, veils.get(cue) ?? []);
    }, from);
  }
  function mark(cues) {
    lay(cues, true);
    for (const cue of cues) {
      const sketches = [cue.harbor && harborMark(cue), cue.route && stage.sketch(dotted(cue.route)), cue.stands && footsteps(cue.stands)];
      for (const sheet of sketches) sheet?.classList.add("cn-m-still");
    }
  }
  return { play, mark };
}
