// What is off the screen, too small to tap or in the way at a table.
async () => {
  // The garden is measured as the next frame is drawn.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const sheet = [...document.querySelectorAll(".sheet > .panel, dialog[open]")].at(-1);
  const shown = (selector, root) => [...root.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const name = (e) => e.id || e.outerHTML.slice(0, 60);
  const problems = [];
  for (const e of [...shown("#hand button, #prompt, .bed, .plate, .bar > :not(h1)", document), ...(sheet ? [sheet] : [])]) {
    const { top, left, right, bottom } = e.getBoundingClientRect();
    if (top < 0 || left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) problems.push(`off screen: ${name(e)}`);
  }
  for (const e of shown("button, a", sheet ?? document)) {
    const { width, height } = e.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) problems.push(`small: ${name(e)}`);
  }
  const [garden, prompt] = ["#garden .ward", "#prompt"].map((s) => document.querySelector(s).getBoundingClientRect());
  if (garden.bottom > prompt.top + 1) problems.push("the garden runs into the prompt");
  if (document.documentElement.scrollHeight > innerHeight) problems.push("the page scrolls");
  return problems;
}
