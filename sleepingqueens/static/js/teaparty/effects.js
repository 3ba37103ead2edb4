// How each Tea Party event moves on screen.
import { addEffects, find, fly, isStill, over, putOnStage, wait } from "../table/effects.js";
import { forget } from "../table/regions.js";

const HOP = 34;
const FLIGHT = 130;

const placeOf = (selector) => Number(selector.split("-")[1]);
const at = ({ x, y }, lift = 0, more = "") => ({ transform: `translate(${x}px, ${y - lift}px) ${more}` });
const between = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function pointOf(selector) {
  const { e, f } = find(selector).transform.baseVal.consolidate().matrix;
  return { x: e, y: f };
}

// Once every person is at the party, the bots hurry.
const paced = (effect) => (beat, ms) => effect(beat, find(".pawn.person:not(.arrived)") ? ms : ms / 4);

async function movePawn(seat, end, keyframes, ms) {
  const pawn = find(`#pawn-${seat}`);
  forget(pawn);
  pawn.parentNode.append(pawn);
  pawn.firstElementChild.removeAttribute("transform");
  pawn.setAttribute("transform", `translate(${end.x} ${end.y})`);
  const motion = isStill() ? null : pawn.animate(keyframes, { duration: ms * 0.85, easing: "ease-in-out" });
  await wait(ms);
  motion?.cancel();
}

async function showCard(beat, ms) {
  const card = beat.querySelector(".invitation");
  if (!card) return;
  const picture = putOnStage(beat);
  Object.assign(picture.style, over(picture));
  const turnOver = [over(picture, find("#draw")?.getBoundingClientRect(), "0 .5"), over(picture)];
  if (!isStill()) picture.animate(turnOver, { duration: ms / 2, easing: "ease-out" });
  await wait(ms);
  picture.remove();
  const drawn = find("#drawn");
  if (!drawn) return;
  forget(drawn);
  drawn.replaceChildren(card.cloneNode(true));
}

async function walk(beat, ms) {
  const { seat, source, target } = beat.dataset;
  await showCard(beat, ms * 0.4);
  let here = pointOf(source);
  const hops = [at(here)];
  for (let place = placeOf(source) + 1; place <= placeOf(target); place++) {
    const next = pointOf(`#space-${place}`);
    hops.push(at(between(here, next), HOP), at(next));
    here = next;
  }
  await movePawn(seat, here, hops, ms * (0.2 + hops.length / 18));
}

async function flight(beat, ms) {
  const [start, end] = [pointOf(beat.dataset.source), pointOf(beat.dataset.target)];
  await showCard(beat, ms * 0.4);
  const pawn = find(`#pawn-${beat.dataset.seat} .figure`);
  const fairy = beat.querySelector("use").cloneNode();
  for (const [name, value] of Object.entries({ x: -45, y: -160, width: 90, height: 90 })) fairy.setAttribute(name, value);
  pawn.append(fairy);
  const arc = [at(start, 0, "scale(1)"), at(between(start, end), FLIGHT, "scale(1.4)"), at(end, 0, "scale(1)")];
  await movePawn(beat.dataset.seat, end, arc, ms * 0.8);
  fairy.remove();
}

function slide(beat, ms) {
  const [top, foot] = [pointOf(beat.dataset.source), pointOf(beat.dataset.target)];
  const tumble = [at(top, 0, "rotate(0deg)"), at(top, 0, "rotate(-25deg)"), at(between(top, foot), 0, "rotate(35deg)"), at(foot, 0, "rotate(0deg)")];
  return movePawn(beat.dataset.seat, foot, tumble, ms * 0.8);
}

function fasten(place) {
  forget(place);
  place.classList.add("held");
  const count = place.querySelector("b");
  if (count) count.textContent = Number(count.textContent) + 1;
}

const charm = (beat, ms) => fly(beat, ms * 0.85, { land: fasten });

async function arrive(beat, ms) {
  const { seat } = beat.dataset;
  await charm(beat, ms);
  const [gate, chair] = [pointOf(`#pawn-${seat}`), pointOf(`#chair-${seat}`)];
  await movePawn(seat, chair, [at(gate), at(between(gate, chair), HOP), at(chair)], ms / 2);
  find(`#pawn-${seat}`).classList.add("arrived");
}

addEffects({
  walk: paced(walk),
  flight: paced(flight),
  slide: paced(slide),
  charm: paced(charm),
  arrive: paced(arrive),
  say: paced(fly),
  // A line for the log alone.
  pass: () => {},
});
