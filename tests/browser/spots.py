"""For tests that tap a spot on the screen, where Playwright would wait for an element to rest.

Beds are resized, and the guide's hand is moved, only as the next frame is drawn. Measured sooner,
they are in places that no child ever sees. Pages must be under reduced motion too.
"""

DRAWN = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# The middle of a control, if it can be pressed and nothing lies over it.
SPOT = f"""async (selector) => {{
  await ({DRAWN})();
  const control = [...document.querySelectorAll(selector)].find((e) => e.getClientRects().length);
  if (!control || control.disabled) return null;
  control.scrollIntoView({{ block: "nearest" }});
  const {{ left, top, width, height }} = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? {{ x, y }} : null;
}}"""
