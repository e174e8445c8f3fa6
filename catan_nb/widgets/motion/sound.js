// A few quiet sounds, made of tones, and the button that turns them on and off.

const VOLUME = 0.22;
// Each tone is [start in s, length in s, first Hz, last Hz, loudness, wave].
const knock = (start, hertz, loudness) => [start, 0.05, hertz, hertz / 3, loudness, "triangle"];
const chime = (...notes) => notes.map((hertz, n) => [0.12 * n, n === notes.length - 1 ? 0.6 : 0.25, hertz, hertz, 0.45, "sine"]);
const SOUNDS = {
  dice: [knock(0, 900, 0.5), knock(0.09, 1200, 0.4), knock(0.2, 800, 0.6), knock(0.3, 1100, 0.5), knock(0.43, 950, 0.4), knock(0.51, 750, 0.7)],
  card: [[0, 0.09, 700, 1100, 0.25, "sine"]],
  piece: [[0, 0.13, 330, 110, 1, "sine"], knock(0, 1000, 0.4)],
  step: [[0, 0.08, 220, 120, 0.6, "triangle"]],
  blocked: [[0, 0.1, 196, 185, 0.5, "triangle"], [0.13, 0.18, 165, 147, 0.5, "triangle"]],
  robber: [[0, 0.22, 294, 294, 0.5, "triangle"], [0.22, 0.45, 208, 196, 0.5, "triangle"]],
  turn: chime(587, 880),
  award: chime(523, 659, 880),
  win: chime(392, 523, 659, 784, 659, 1047),
};

// The kernel's button says whether sound starts on here. A choice is kept for each of the two kinds of place,
// so that one made at home does not follow a student into class.
export function openSound(el, signal) {
  let context, output, clicked = false;
  const button = () => el.querySelector("[data-sound]");
  const startsOn = () => button().dataset.sound === "on" && document.body.dataset.voila !== undefined;
  const key = () => (startsOn() ? "catan_nb sound" : "catan_nb sound in company");
  function isOn() {
    if (!button()) return false;
    let choice = window[key()];
    try {
      choice = localStorage.getItem(key()) ?? choice;
    } catch {} // storage is switched off, and a choice lasts as long as the page
    return choice ? choice === "on" : startsOn();
  }
  function choose(choice) {
    window[key()] = choice;
    try {
      localStorage.setItem(key(), choice);
    } catch {}
  }
  const start = () => (context ??= new AudioContext()).resume();
  function refresh() {
    button()?.setAttribute("aria-pressed", isOn());
    if (clicked && !context && isOn()) start(); // the click that led here was on a page with no sound
  }

  function hush() {
    output?.disconnect();
    output = undefined;
  }
  function play(name, delay = 0) {
    if (context?.state !== "running" || !isOn()) return;
    output ??= new GainNode(context, { gain: VOLUME });
    output.connect(context.destination);
    for (const [start, length, first, last, loudness, type] of SOUNDS[name]) {
      const from = context.currentTime + delay / 1000 + start, until = from + length;
      const tone = new OscillatorNode(context, { type }), envelope = new GainNode(context, { gain: 0 });
      tone.frequency.setValueAtTime(first, from).exponentialRampToValueAtTime(last, until);
      envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(loudness, from + 0.006).exponentialRampToValueAtTime(0.001, until);
      tone.connect(envelope).connect(output);
      tone.start(from);
      tone.stop(until);
    }
  }

  // A browser lets a page start its sound only after a click, and Safari only during one.
  document.addEventListener("click", ({ target }) => {
    clicked = true;
    const toggled = button()?.contains(target);
    if (toggled) choose(isOn() ? "off" : "on");
    const started = isOn() ? start() : hush();
    if (!toggled) return;
    refresh();
    started?.then(() => play("turn"));
  }, { signal });
  addEventListener("storage", refresh, { signal });
  signal.addEventListener("abort", () => context?.close());
  return { play, hush, refresh, isOn };
}
