"""A page's motion, held still and looked at moment by moment, however slow the machine is."""

_HOLD = """
const animate = Element.prototype.animate;
window.held = [];
Element.prototype.animate = function (...details) {
  const animation = animate.apply(this, details);
  animation.pause();
  held.push(animation);
  return animation;
};
"""
_LIVE = "(held = held.filter((animation) => animation.playState !== 'idle'))"


class Film:
    """Make it before the page is opened."""

    def __init__(self, page):
        self._page = page
        self.layer = page.locator(".cn-motion")
        page.add_init_script(_HOLD)

    def length(self):
        """In ms, of what has just begun to move."""
        self.layer.wait_for(state="attached")
        return self._page.evaluate(f"Math.max(...{_LIVE}.map((a) => a.effect.getComputedTiming().endTime))")

    def seek(self, time):
        self._page.evaluate(f"(time) => {_LIVE}.forEach((a) => (a.currentTime = time))", time)

    def finish(self):
        self._page.evaluate(f"{_LIVE}.forEach((a) => a.finish())")
        self.layer.wait_for(state="detached")

    def trails(self, selector, step=25):
        """For each element, where its middle is in the window at each moment at which it can be seen."""
        return self._page.evaluate(
            f"""([selector, step, length]) => [...document.querySelectorAll(selector)].map((node) => {{
              const trail = [];
              for (let time = 0; time < length; time += step) {{
                {_LIVE}.forEach((animation) => (animation.currentTime = time));
                const {{ x, y, width, height }} = node.getBoundingClientRect();
                if (getComputedStyle(node).opacity > 0) trail.push([x + width / 2, y + height / 2]);
              }}
              return trail;
            }})""",
            [selector, step, self.length()],
        )
