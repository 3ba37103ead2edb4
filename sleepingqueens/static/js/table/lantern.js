// The lantern and its question. They change without the table, so they keep an order of their own.
import { distracted } from "../question-timer.js";
import { sound } from "../sound.js";
import { isForSameHolder, showStars } from "./holder.js";

const table = document.getElementById("table");
const lantern = () => document.getElementById("lantern");
const stampOf = (element) => element.dataset.stamp.split(" ").map(Number);
const questionIn = (element) => element.querySelector("[name=question]")?.value;
const sparksIn = (element) => Number(element.querySelector("#lamp")?.dataset.sparks ?? 0);

export const lanternIs = (state) => Boolean(lantern()?.hasAttribute(`data-${state}`));

// `frame` is the one that it came in, unless it is the reply to an answer.
export function takeLantern(fresh, frame) {
  const shown = lantern();
  const [[revision, changes], [shownRevision, shownChanges]] = [stampOf(fresh), stampOf(shown)];
  if (revision < shownRevision || (revision === shownRevision && changes <= shownChanges)) return;
  const focused = shown.contains(document.activeElement) && document.activeElement;
  const copy = fresh.cloneNode(true);
  const wasAnswered = !frame && questionIn(copy) && questionIn(copy) !== questionIn(shown);
  // A key must not be swapped from under a finger because somebody else has moved.
  const [dock, freshDock] = [shown, copy].map((each) => each.querySelector("#dock"));
  const showingIn = (each) => each?.querySelector("form").dataset.question;
  if (dock && showingIn(dock) === showingIn(freshDock)) {
    for (const name of Object.keys(shown.dataset)) delete shown.dataset[name];
    Object.assign(shown.dataset, copy.dataset);
    if (sparksIn(copy) !== sparksIn(shown)) shown.querySelector("#lamp").replaceWith(copy.querySelector("#lamp"));
    if (focused?.id === "lamp") shown.querySelector("#lamp").focus({ preventScroll: true });
  } else {
    if (dock && freshDock) freshDock.hidden = dock.hidden;
    shown.replaceWith(copy);
    htmx.process(copy);
    if (focused) copy.querySelector(focused.dataset.key ? `[data-key="${focused.dataset.key}"]` : "#lamp")?.focus({ preventScroll: true });
  }
  if (wasAnswered) {
    sound(sparksIn(copy) > sparksIn(shown) ? "star" : "tap");
    copy.querySelector("#dock").animate({ backgroundColor: ["#aef0c0", "#fff8ec"] }, 280);
  }
  if (fresh.dataset.stars && (!frame || isForSameHolder(frame))) showStars(fresh.dataset.stars);
  if (!frame) table.dispatchEvent(new CustomEvent("table:changed"));
}

export function openDock(open) {
  const dock = document.getElementById("dock");
  table.toggleAttribute("data-docked", Boolean(dock) && open);
  if (!dock) return false;
  if (!open && dock.contains(document.activeElement)) document.getElementById("lamp").focus({ preventScroll: true });
  if (dock.hidden === open) dock.hidden = !open;
  document.getElementById("lamp").setAttribute("aria-expanded", open);
  return open;
}

// Time spent on the cards is no measure of the question.
table.addEventListener("pointerdown", ({ target }) => lantern() && !target.closest("#lantern") && distracted());
