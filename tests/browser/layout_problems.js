// What is off the screen, too small to tap or in the way at a table.
async () => {
  // The garden is measured as the next frame is drawn.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const sheet = [...document.querySelectorAll(".sheet > .panel, dialog[open]")].at(-1);
  const shown = (selector, root) => [...root.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const name = (e) => e.id || e.outerHTML.slice(0, 60);
  const problems = [];
  for (const e of [...shown("#hand button, #bench button, #draw, #prompt, .bed, .plate, .bar > :not(h1)", document), ...(sheet ? [sheet] : [])]) {
    const { top, left, right, bottom } = e.getBoundingClientRect();
    if (top < 0 || left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) problems.push(`off screen: ${name(e)}`);
  }
  for (const e of shown("button, a", sheet ?? document)) {
    const { width, height } = e.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) problems.push(`small: ${name(e)}`);
  }
  const parts = shown("#rivals, .ward, #board, #plates, #prompt, .tools, #hand button, #me .plate", document);
  for (const [index, a] of parts.entries()) {
    for (const b of parts.slice(index + 1)) {
      const [one, other] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (Math.min(across, down) > 1) problems.push(`${name(a)} runs into ${name(b)}`);
    }
  }
  if (document.documentElement.scrollHeight > innerHeight) problems.push("the page scrolls");
  return problems;
}
