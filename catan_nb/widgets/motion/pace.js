// Motion must not delay a press. So on a device that cannot keep up with it, still marks take over for a while.

const LOOK_EVERY = 100; // ms, while something moves
const LATE = 50; // ms from asking for a picture until it has been painted; browsers call a longer task long
const LOOKS = 8, TOO_LATE = 4; // in the latest looks together, counted in whole LATEs
const MOST_PER_LOOK = 3; // a very late look counts for several, but one hiccup is never enough
const FIRST_REST = 30_000, LONGEST_REST = 300_000; // ms; each is twice the one before

const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

export function keepPace(isMoving, giveWay) {
  let lateness = [], rest = FIRST_REST, restsUntil = 0, watching = false;
  const resting = () => performance.now() < restsUntil;

  function note(took) {
    lateness = [...lateness, Math.min(Math.floor(took / LATE), MOST_PER_LOOK)].slice(-LOOKS);
    if (lateness.reduce((sum, late) => sum + late) < TOO_LATE) return;
    if (performance.now() > restsUntil + LONGEST_REST) rest = FIRST_REST;
    [lateness, restsUntil, rest] = [[], performance.now() + rest, Math.min(2 * rest, LONGEST_REST)];
    giveWay();
  }
  // To be called when something has begun to move.
  async function watch() {
    // A script that films the page slows it down, and says `data-motion="always"` on the root element.
    if (watching || document.documentElement.dataset.motion === "always") return;
    watching = true;
    for (await sleep(LOOK_EVERY); isMoving() && !resting(); await sleep(LOOK_EVERY)) {
      const asked = performance.now();
      await painted();
      note(performance.now() - asked);
    }
    watching = false;
  }
  return { watch, resting };
}
