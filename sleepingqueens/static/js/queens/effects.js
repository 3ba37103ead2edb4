// How each Sleeping Queens event moves on screen.
import { sound } from "../sound.js";
import { addEffects, find, fly, isStill, over, putOnStage, seatPlates, wait } from "../table/effects.js";
import { forget } from "../table/regions.js";

function change(element, how) {
  forget(element);
  how(element);
}

function showBed(bed, asleep) {
  change(bed, () => {
    bed.replaceChildren(find("#pile .art").cloneNode(true));
    bed.firstChild.classList.remove("back");
    const use = bed.querySelector("use");
    bed.className = `bed ${asleep ? "asleep" : "vacant"}`;
    use.setAttribute("href", use.getAttribute("href").replace(/#.*/, asleep ? "#queen-back" : "#bed-empty"));
  });
}

function enthrone(court, picture) {
  change(court, () => {
    const [queen, throne] = [picture.querySelector(".queen"), court.querySelector(".throne")];
    throne ? throne.replaceWith(queen) : court.append(queen);
  });
}

function dethrone(queen) {
  change(queen, () => {
    queen.parentElement.insertAdjacentHTML("beforeend", '<i class="throne"></i>');
    queen.remove();
  });
}

function discard(target, picture) {
  const card = picture.querySelector(".card:last-child");
  if (card && target.id === "discards") change(target, () => target.replaceChildren(card));
}

function shake(element) {
  if (!isStill()) element.animate({ rotate: ["0deg", "-7deg", "7deg", "-5deg", "0deg"] }, 450);
}

async function count(beat, ms) {
  const plates = seatPlates().length;
  const counted = Number(beat.dataset.count);
  const picture = putOnStage(beat);
  Object.assign(picture.style, over(picture));
  for (let step = 0; step < counted; step++) {
    const plate = find(`#seat-${(Number(beat.dataset.seat) + step) % plates}`);
    plate.dataset.countNow = step + 1;
    sound("count");
    await wait(step + 1 < counted ? ms / 3 : ms);
    delete plate.dataset.countNow;
  }
  picture.remove();
  discard(find("#discards"), picture);
}

async function deal(beat, ms) {
  if (isStill()) return;
  const pile = find("#pile").getBoundingClientRect();
  const plates = seatPlates();
  for (let card = 0; card < plates.length * 5; card++) {
    const picture = putOnStage(beat);
    const path = [over(picture, pile, 0.5), over(picture, plates[card % plates.length].getBoundingClientRect(), 0.2)];
    const timing = { duration: ms / 2, delay: (card * ms) / plates.length / 5, fill: "both" };
    picture.animate(path, timing).finished.then(() => picture.remove());
  }
  await wait(ms);
}

// The dragon or wand rises in front of its owner and shakes the attack off.
async function block(beat, ms) {
  const flight = fly(beat, ms, { land: discard });
  setTimeout(shake, ms / 4, document.querySelector("#stage .picture:last-child"));
  await flight;
}

addEffects({
  play: (beat, ms) => fly(beat, ms, { land: discard }),
  equation: (beat, ms) => fly(beat, ms * 1.5),
  wake: (beat, ms) => fly(beat, ms, { flip: true, leave: (bed) => showBed(bed, false), land: enthrone }),
  peek: (beat, ms) => fly(beat, ms * 1.5, { flip: true }),
  attack: (beat, ms) => fly(beat, ms, { land: shake }),
  steal: (beat, ms) => fly(beat, ms, { leave: dethrone, land: enthrone }),
  sleep: (beat, ms) => fly(beat, ms, { leave: dethrone, land: (bed) => showBed(bed, true) }),
  block,
  count,
  deal,
});
