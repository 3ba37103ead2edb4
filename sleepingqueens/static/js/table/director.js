// Takes frames from the server, plays out the moves not yet seen, then shows the newest frame.
import { preference } from "../preferences.js";
import { sound } from "../sound.js";
import { whenSaid } from "../speech.js";
import { goOnSoon, watchDeadline } from "./clock.js";
import { clearStage, perform, seatPlates, stopEffects } from "./effects.js";
import {
  beatsForHolder, isForSameHolder, noteCover, openAfresh, passDevice, showStars, wasLiftedElsewhere,
} from "./holder.js";
import { takeLantern } from "./lantern.js";
import { isReading, showNotice, whenRead } from "./notices.js";
import { close, closeChanged, forget, forgetAll, keepFocus, remember, swapRegions } from "./regions.js";
import { announce, forgetWhatWasAsked, tellWhatIsAsked } from "./voice.js";

const BEAT_MS = { slow: 2200, normal: 900, fast: 500, instant: 0 };
// What a child must take in gets longer than what happens on every turn.
const WEIGHTS = { play: 0.6, lantern: 0.6, attack: 1.5, block: 1.5, steal: 1.2, sleep: 1.2, peek: 1.5 };
const table = document.getElementById("table");
const caption = document.getElementById("caption");
const { dataset: shown } = document.getElementById("frame");

let revision = Number(shown.revision);
let toldUpTo = Number(shown.version);
let newest = null;
let skipping = false;
const untold = [];

export const isPlaying = () => "playing" in table.dataset;
export const shownVersion = () => shown.version;

export function skip() {
  skipping = isPlaying();
  stopEffects();
}

export function begin() {
  remember(table);
  watchDeadline(shown.secondsLeft);
  showStars(shown.stars);
  const firstVisit = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  const deal = table.querySelector("#log [data-effect=deal]");
  const opening = document.getElementById("opening");
  opening?.remove();
  if (firstVisit && opening) return playOpening(opening.content);
  settle();
  if (firstVisit && deal && toldUpTo === 0) perform(deal, BEAT_MS[preference("pace")]).catch(reportError);
}

// Others moved before this player came. The table goes back to the deal, and plays on from there.
function playOpening(dealt) {
  newest = document.getElementById("frame").cloneNode(true);
  untold.push(...newest.querySelectorAll("#log li"));
  swapRegions(dealt, "[data-region]");
  table.querySelectorAll("[data-closes]").forEach(close);
  play();
}

// Returns false when what was sent has been refused.
export function receive(html) {
  const parcel = document.createElement("template");
  parcel.innerHTML = html;
  const frame = parcel.content.getElementById("frame");
  const notice = parcel.content.getElementById("notice");
  // Somebody else has this browser now, and the hand on screen may not be theirs.
  if (frame && frame.dataset.seats !== shown.seats) return openAfresh();
  if (frame && Number(frame.dataset.revision) > revision && wasLiftedElsewhere(frame)) {
    // The cover on this page stays down, unless it is out of date.
    return Number(frame.dataset.version) === toldUpTo ? false : openAfresh();
  }
  const lantern = parcel.content.getElementById("lantern");
  if (lantern && !frame) takeLantern(lantern);
  if (lantern && !frame && !isPlaying()) tellWhatIsAsked();
  if (notice) showNotice(notice);
  if (frame && Number(frame.dataset.revision) >= revision) showAtOnce(frame);
  if (frame && Number(frame.dataset.revision) > revision) take(frame);
  else if (frame && lantern) takeLantern(lantern, frame);
  return !notice?.hasAttribute("data-refused");
}

function showAtOnce(frame) {
  watchDeadline(frame.dataset.secondsLeft);
  if (isForSameHolder(frame)) showStars(frame.dataset.stars);
}

function take(frame) {
  revision = Number(frame.dataset.revision);
  newest = frame;
  noteCover(frame);
  untold.push(...beatsForHolder(frame).filter((beat) => Number(beat.dataset.moveNumber) > toldUpTo));
  toldUpTo = Number(frame.dataset.version);
  // A hand is the player's own business, so it need not wait for the others' moves.
  swapRegions(frame, "[data-early]");
  if (frame.querySelector("#lantern")) takeLantern(frame.querySelector("#lantern"), frame);
  if (untold.length) closeChanged(frame, "[data-closes]");
  table.dispatchEvent(new CustomEvent("table:changed"));
  if (isPlaying()) keepFocus();
  else play();
}

async function play() {
  table.dataset.playing = "";
  while (untold.length) {
    while (isReading()) await whenRead();
    // Praise is heard out before the move that earned it is told.
    if (document.getElementById("notice") && preference("pace") !== "instant") await whenSaid(() => skipping);
    const beat = untold.shift();
    try {
      forgetWhatWasAsked();
      announce(beat.querySelector("p").textContent);
      const ms = skipping || document.hidden ? 0 : BEAT_MS[preference("pace")];
      if (ms) await tell(beat, ms);
      if (ms) await whenSaid(() => skipping);
    } catch (error) {
      // The game goes on without this picture. Whatever it left half done is drawn afresh.
      reportError(error);
      clearStage();
      forgetAll();
    }
  }
  skipping = false;
  caption.hidden = true;
  delete table.dataset.playing;
  swapRegions(newest, "[data-region]");
  Object.assign(shown, newest.dataset);
  passDevice(newest);
  settle();
}

async function tell(beat, ms) {
  const { seat, effect } = beat.dataset;
  const plate = document.getElementById(`seat-${seat}`);
  for (const each of seatPlates()) {
    each.classList.toggle("acting", each === plate);
    forget(each);
  }
  caption.querySelector(".speaker").innerHTML = plate?.querySelector(".avatar").outerHTML ?? "";
  caption.querySelector("p").textContent = beat.querySelector("p").textContent;
  caption.hidden = false;
  table.dispatchEvent(new CustomEvent("table:changed"));
  keepFocus();
  sound(effect);
  // Players know which card they just played themselves.
  const familiar = shown.seats === seat && effect === "play" && beat.dataset.source !== "#pile";
  await perform(beat, familiar ? ms / 3 : ms * (WEIGHTS[effect] ?? 1));
}

function settle() {
  table.dispatchEvent(new CustomEvent("table:changed"));
  keepFocus();
  tellWhatIsAsked();
  goOnSoon();
}
