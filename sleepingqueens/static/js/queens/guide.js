// The guided game's pointing hand. It only points: every other tap still works as usual.
import { prefer, preference } from "../preferences.js";
import { say, wordsIn } from "../speech.js";
import { keepFocus } from "../table/regions.js";
import { tellWhatIsAsked } from "../table/voice.js";
import * as picks from "./picks.js";

const HAND_PX = 76;
const table = document.getElementById("table");
const pointer = document.getElementById("pointer");
const all = (selector) => [...table.querySelectorAll(selector)];
const isOver = () => preference("lesson-ended") === table.dataset.address;
const isShown = (element) => element.getClientRects().length > 0;
let target = null;
let frame;
let shownWords = "";
let lastSaid = "";

// The tap that follows from what has been picked, or the way back if that is off the path.
function nextTap() {
  const taps = all("[data-tap]:not([data-stray])");
  if (!taps[0]?.dataset.pick) return taps[0];
  const tokens = picks.tokens();
  const picked = tokens.some(Number.isNaN) ? picks.codes() : tokens.map(String);
  const onPath = picked.every((pick, index) => taps[index]?.dataset.pick === pick);
  return onPath ? taps[picked.length] : table.querySelector("[data-stray]");
}

function showGoal() {
  const sheet = document.getElementById("goal-sheet");
  if (sheet && !table.querySelector(".goal")) sheet.after(sheet.content.cloneNode(true));
}

function lead() {
  const leading = !isOver() && !("playing" in table.dataset);
  if (leading) showGoal();
  const tap = leading ? nextTap() : null;
  for (const words of all("[data-tap]")) words.hidden = words !== tap;
  for (const usual of all("#prompt > :is([data-when], p:not([data-tap]))")) {
    usual.hidden = Boolean(tap) || (usual.dataset.when ? usual.hidden : false);
  }
  for (const button of all("#skip-lesson")) button.hidden = isOver();
  const selector = leading && (table.querySelector(".sheet") ? "#dismiss, #my-turn" : tap?.dataset.tap);
  pointAt(selector ? all(selector).find(isShown) : null);
  shownWords = tap?.textContent ?? (leading ? all(".goal").map(wordsIn).join("") : "");
  // Not at once: as a move is taken, the old prompt is drawn one last time.
  queueMicrotask(() => readAloud(shownWords));
}

// A learner may not read yet, so the wizard speaks unasked, unless sounds are off.
function readAloud(words) {
  if (words && words !== lastSaid && preference("sound") === "on" && preference("reading") !== "always") say(words);
  lastSaid = words;
}

function pointAt(element) {
  target?.classList.remove("led");
  target = element;
  target?.classList.add("led");
  pointer.hidden = !target;
  cancelAnimationFrame(frame);
  if (target) follow();
}

// Cards slide in and screens turn, so the hand keeps looking where its target is.
function follow() {
  const { left, top, width, height } = target.getBoundingClientRect();
  // Low, so as not to hide what it points at, but with the whole hand on the screen.
  const y = Math.min(top + height * 0.8, Math.max(innerHeight - HAND_PX, top + height / 2));
  pointer.style.translate = `${left + width * 0.68}px ${y}px`;
  frame = requestAnimationFrame(follow);
}

table.addEventListener("table:drawn", lead);
table.addEventListener("table:read", () => table.dispatchEvent(new CustomEvent("table:changed")));
table.addEventListener("click", ({ target: tapped }) => {
  // Told to tap their dragon, children go for the one in their hand.
  const card = tapped.closest("#hand [data-card]")?.dataset.card;
  if (card && target?.id === "block" && target.querySelector(".card").classList.contains(card)) target.click();
  if (!tapped.closest("[data-ends-lesson]")) return;
  prefer("lesson-ended", table.dataset.address);
  table.querySelector(".goal")?.remove();
  table.dispatchEvent(new CustomEvent("table:changed"));
  keepFocus();
  tellWhatIsAsked();
});
