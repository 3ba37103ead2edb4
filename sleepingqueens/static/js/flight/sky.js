// Draws how far the flight has come. Nothing here holds up an answer.
import { preference } from "../preferences.js";
import { itemOf } from "./course.js";

const HERALD_MS = 2500;
const FURTHEST_GHOST = 6;
const byId = (id) => document.getElementById(id);
const sky = byId("sky");
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
let laidOut = "";
let heraldTimer;

new ResizeObserver(() => sky.style.setProperty("--sky", `${sky.clientHeight}px`)).observe(sky);

export function lodgerOf(tower) {
  const holder = document.createElement("template");
  holder.innerHTML = itemOf(tower).html;
  const lodger = holder.content.querySelector(".lodger");
  lodger.hidden = false;
  return lodger;
}

function layOut(legs) {
  for (const old of sky.querySelectorAll("[data-tower]")) old.remove();
  for (const { ends, tower } of legs) {
    const building = byId("tower-art").content.firstElementChild.cloneNode(true);
    const stop = Object.assign(document.createElement("span"), { className: "stop" });
    building.style.setProperty("--ends", ends);
    stop.style.setProperty("--at", ends / legs.at(-1).ends);
    for (const each of [building, stop]) {
      each.dataset.tower = tower;
      each.append(lodgerOf(tower));
    }
    byId("towers").append(building);
    byId("route").append(stop);
  }
}

export function drawSky({ legs, done, flown, stars }) {
  if (JSON.stringify(legs) !== laidOut) layOut(legs);
  laidOut = JSON.stringify(legs);
  for (const each of sky.querySelectorAll("[data-tower]")) each.classList.toggle("woken", done.has(Number(each.dataset.tower)));
  sky.style.setProperty("--flown", flown);
  sky.style.setProperty("--along", flown / legs.at(-1).ends);
  byId("route").setAttribute("aria-valuenow", flown);
  byId("route").setAttribute("aria-valuemax", legs.at(-1).ends);
  byId("stars").querySelector("b").textContent = stars;
}

// `seconds` were spent on questions, so the ghost waits at each tower.
export function drawTime(seconds, flown) {
  const ghostSeconds = Number(byId("flight").dataset.ghost);
  const lead = Math.max(Math.min(seconds / ghostSeconds - flown, FURTHEST_GHOST), -FURTHEST_GHOST);
  byId("ghost").hidden = !ghostSeconds || preference("ghost") !== "on";
  if (ghostSeconds) sky.style.setProperty("--lead", lead);
  const clock = document.querySelector("#clock b");
  if (clock) clock.textContent = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export function wingbeat() {
  if (isStill()) return;
  for (const wing of byId("flyer").querySelectorAll(".wing")) wing.animate({ transform: ["none", "scaleY(-.55)", "none"] }, 280);
  byId("flyer").animate({ transform: ["none", "translate(5%, -9%) rotate(-5deg)", "none"] }, { duration: 280, easing: "ease-out" });
}

export function flash(slate, right) {
  if (right) slate.animate({ backgroundColor: ["#aef0c0", "#fff8ec"] }, 280);
  else if (!isStill()) slate.animate({ translate: ["0", "-6px", "6px", "0"] }, 200);
}

export function herald(...content) {
  byId("herald").replaceChildren(...content);
  byId("herald").hidden = false;
  clearTimeout(heraldTimer);
  heraldTimer = setTimeout(() => (byId("herald").hidden = true), HERALD_MS);
}
