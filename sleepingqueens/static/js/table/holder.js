// Whoever is holding the device: their name, stars and language. It passes once their move has been told.
import { lookForVoice } from "../speech.js";

const table = document.getElementById("table");
const shown = document.getElementById("frame");
const holderIn = (frame) => frame.querySelector("#next-holder")?.innerHTML;
const isUncovered = (frame) => Boolean(frame.querySelector("#next-holder[data-uncovered]"));
let holder = holderIn(shown);
let liftedBy = null;

table.addEventListener("click", ({ target }) => target.closest("#lift") && (liftedBy = holder), true);

// A lift from the page before this one can reach the server late, and another tab can lift too.
export const wasLiftedElsewhere = (frame) => isUncovered(frame) && holderIn(frame) !== liftedBy;

export function noteCover(frame) {
  if (!isUncovered(frame)) liftedBy = null;
}

export const isForSameHolder = (frame) => holderIn(frame) === holder;

export function troubleWords(name) {
  const words = table.querySelector(`[data-troubles="${shown.lang}"]`) ?? table.querySelector("[data-troubles]");
  return words.dataset[name];
}

function wordOfflineNotice() {
  const [words, element] = [troubleWords("offline"), document.querySelector("#offline span")];
  // It is an alert, which would be read out again.
  if (element.textContent !== words) element.textContent = words;
}

export function beatsForHolder(frame) {
  const theirs = frame.querySelector(`[data-log="${shown.lang}"]`)?.content ?? frame.querySelector("#log");
  return [...theirs.querySelectorAll("li")];
}

export function showStars(stars) {
  document.getElementById("stars").hidden = !stars;
  document.querySelector("#stars b").textContent = stars;
}

export function passDevice(frame) {
  if (!isForSameHolder(frame)) document.getElementById("holder").innerHTML = holder = holderIn(frame);
  showStars(document.getElementById("lantern")?.dataset.stars || frame.dataset.stars);
  table.lang = shown.lang = frame.lang;
  lookForVoice();
  wordOfflineNotice();
}

wordOfflineNotice();

// The server answers a fresh opening with the cover down.
export function openAfresh() {
  table.hidden = true;
  location.replace(`${table.dataset.address}?reopened`);
}

if (location.search) history.replaceState(null, "", table.dataset.address);

// Safari may keep a page for Back even though it was told to store nothing.
addEventListener("pagehide", ({ persisted }) => persisted && (table.hidden = true));
addEventListener("pageshow", ({ persisted }) => persisted && openAfresh());
