// Turns one frame's acts into animations that a browser can play while the page's own thread stays free for presses.
//
// That thread has work whenever an animation begins or ends, and for every picture of a node that has two.
// So what appears is animated from the start to the end, transparent outside its time, and a node's bumps share one animation.

const BUMP = 260; // ms

// A track is a list of [time, keyframe].
function animate(node, track, fill) {
  const [from, until] = [track[0][0], track.at(-1)[0]];
  const keyframes = track.map(([time, keyframe]) => ({ ...keyframe, offset: (time - from) / (until - from) }));
  return node.animate(keyframes, { delay: from, duration: until - from, fill });
}

// A track may begin before 0, as the sum of a roll without dice does.
function padded(track, end) {
  const [[from, first], [until, last]] = [track[0], track.at(-1)];
  const [before, after] = [first, last].map((keyframe) => ({ ...keyframe, opacity: 0 }));
  return [[Math.min(0, from), before], [from, before], ...track, [until, after], [end, after]];
}

// A bump that would begin during another is left out.
function swelling({ times, scale }) {
  const track = [];
  for (const at of times.sort((one, other) => one - other)) {
    if (at >= (track.at(-1)?.[0] ?? 0)) track.push([at, { scale: 1 }], [at + BUMP / 2, { scale }], [at + BUMP, { scale: 1 }]);
  }
  return track;
}

export function openTimeline() {
  const [appearing, held, bumped] = [new Map(), new Map(), new Map()];
  const tracks = () => [...appearing.values(), ...held.values(), ...[...bumped.values()].map(swelling)];
  const end = () => Math.max(0, ...tracks().map((track) => track.at(-1)[0]));
  return {
    end,
    appear: (node, track) => (appearing.set(node, track), node),
    // For a node that is there already, and fades away.
    hold: (node, from, until) => held.set(node, [[from, { opacity: 1 }], [until, { opacity: 0 }]]),
    bump: (node, at, scale) => bumped.set(node, { times: [...(bumped.get(node)?.times ?? []), at], scale }),
    start() {
      const length = end();
      const animations = [
        ...[...appearing].map(([node, track]) => animate(node, padded(track, length))),
        ...[...held].map(([node, track]) => animate(node, track, "forwards")),
        ...[...bumped].map(([node, bumps]) => animate(node, swelling(bumps))),
      ];
      return { animations, length };
    },
  };
}
