// Plays out one beat: its picture leaves its source, is held up for all to see, and lands.
const stage = document.getElementById("stage");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const custom = {};
let interrupt = () => {};
let stopped = false;

// A game adds effects of its own: async (beat, ms) => {}.
export const addEffects = (effects) => Object.assign(custom, effects);
export const find = (selector) => (selector ? document.querySelector(selector) : null);
export const seatPlates = () => [...document.querySelectorAll("[id^=seat-]")];
export const isStill = () => stillness.matches;

export function stopEffects() {
  stopped = true;
  interrupt();
}

export function wait(ms) {
  return new Promise((done) => {
    interrupt = done;
    setTimeout(done, stopped ? 0 : ms);
  });
}

export async function perform(beat, ms) {
  if (!ms) return;
  stopped = false;
  await (custom[beat.dataset.effect] ?? fly)(beat, ms);
}

export const clearStage = () => stage.replaceChildren();

export function putOnStage(beat) {
  return stage.appendChild(beat.querySelector(".picture").cloneNode(true));
}

// The keyframe that puts a picture on the stage over a box, or over the middle of the table.
export function over(picture, box, scale = 1) {
  const { left, top, width, height } = box ?? (find("[data-middle]") ?? stage).getBoundingClientRect();
  const x = left + (width - picture.offsetWidth) / 2;
  const y = top + (height - picture.offsetHeight) / 2;
  return { translate: `${x}px ${y}px`, scale };
}

export async function fly(beat, ms, { flip = false, leave = () => {}, land = () => {} } = {}) {
  const [source, target] = [find(beat.dataset.source), find(beat.dataset.target)];
  const picture = putOnStage(beat);
  const from = over(picture, source?.getBoundingClientRect(), flip ? "0 .5" : 0.35);
  const to = over(picture, target?.getBoundingClientRect(), 0.35);
  const held = over(picture);
  if (source) leave(source);
  const path = [
    { ...from, easing: "ease-out" },
    { ...held, offset: 0.22 },
    { ...held, offset: 0.78, easing: "ease-in" },
    to,
  ];
  if (isStill()) Object.assign(picture.style, held);
  else picture.animate(path, { duration: ms, fill: "forwards" });
  await wait(ms);
  picture.remove();
  if (target) land(target, picture);
}
