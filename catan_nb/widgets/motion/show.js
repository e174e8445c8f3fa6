// Plays a frame's cues over the page, which already shows their outcome. Nothing waits for it.
import { actsOn, leavesMark, soundOf, veiled } from "./acts.js";
import { keepPace } from "./pace.js";
import { make, openStage, props, veil } from "./stage.js";

const LONGEST = 4500; // ms for one frame's cues; more are played faster
const HURRIED = 1100; // ms, at most, that are left to what is moving when the next cues come
const OVERLAP = 350; // ms of that in which those have begun
const RUSH = 200; // ms; of cues that follow each other faster, as instant bots' do, only the last are played
const STILL = 6000; // ms for which still marks stay

export function openMotion(el, sound, signal) {
  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  const running = new Set();
  const pace = keepPace(() => [...running].some((show) => !show.still), giveWay);
  let lastAt = -Infinity;

  function skip() {
    for (const show of running) show.end();
    sound.hush();
  }
  // What was on its way is shown again, as still marks.
  function giveWay() {
    const cues = [...running].flatMap((show) => show.cues);
    skip();
    play(cues);
  }
  // Returns how long the slowest still needs.
  const hurry = (within) => Math.max(0, ...[...running].map((show) => show.hurry(within)));

  // To be called before the frame is painted, while the canvas still shows the one before.
  function play(all) {
    if (all[0]?.kind === "cut") skip();
    const cues = all.filter(({ kind }) => kind !== "cut"), canvas = el.parentElement?.querySelector(".cn-board canvas");
    if (!cues.length || !canvas || document.hidden) return;
    const gap = performance.now() - lastAt;
    lastAt = performance.now();
    if (gap < RUSH) skip();
    const still = reduced.matches || pace.resting(), ground = make("cn-m-ground");
    el.toggleAttribute("data-still-marks", still);
    const veils = new Map(cues.map((cue) => [cue, still ? [] : veiled(cue).map((spot) => veil(canvas, ...spot))]));
    ground.append(...[...veils.values()].flat().reverse());
    if (ground.firstChild) canvas.parentElement.append(ground);
    let stage, timer, animations = [];
    const show = {
      cues,
      still,
      end() {
        running.delete(show);
        clearTimeout(timer);
        for (const animation of animations) animation.cancel();
        for (const node of [ground, stage?.layer]) node?.remove();
      },
      hurry: () => 0,
    };
    running.add(show);

    function begin() {
      if (!running.has(show)) return;
      if (still) for (const tumble of el.querySelector("[data-dice]")?.getAnimations({ subtree: true }) ?? []) tumble.cancel();
      if (!canvas.offsetWidth || !canvas.offsetHeight) return show.end();
      const wait = Math.max(0, hurry(Math.min(gap, HURRIED)) - OVERLAP), heard = [];
      if (still) {
        cues.forEach((cue, index) => sound.play(soundOf(cue), 200 * index));
        if (!cues.some(leavesMark)) return show.end();
      }
      if (!ground.isConnected) canvas.parentElement.append(ground);
      stage = openStage(el, canvas, ground);
      const acts = actsOn(stage, props, (name, at) => sound.isOn() && heard.push([name, at]));
      if (still) {
        acts.mark(cues);
        timer = setTimeout(show.end, STILL);
        show.hurry = () => (show.end(), 0);
        return;
      }
      acts.play(cues, veils, wait);
      // Empty animations keep the time, so that sounds speed up and stop with the rest.
      const { layer } = stage, { animations: seen, length } = stage.start(), clock = layer.animate([], length);
      animations = [...seen, clock, ...heard.map(([name, at]) => Object.assign(layer.animate([], at), { onfinish: () => sound.play(name) }))];
      const setRate = (rate) => animations.forEach((animation) => (animation.playbackRate = rate));
      setRate(Math.max(1, length / LONGEST));
      clock.onfinish = show.end;
      show.hurry = (within) => {
        const left = length - clock.currentTime;
        setRate(Math.max(clock.playbackRate, left / within));
        return left / clock.playbackRate;
      };
      pace.watch();
    }
    // Motion begins after the frame's own paint; without the timer it can still delay that. Still marks are part of it.
    const schedule = () => requestAnimationFrame(still ? begin : () => requestAnimationFrame(begin));
    if (gap < RUSH || !still) timer = setTimeout(schedule, gap < RUSH ? RUSH : 0);
    else schedule();
  }
  signal.addEventListener("abort", skip);
  document.addEventListener("visibilitychange", skip, { signal });
  let width = innerWidth; // a phone's height changes as it scrolls
  addEventListener("resize", () => innerWidth !== width && ((width = innerWidth), skip()), { signal });
  return { play, skip };
}
