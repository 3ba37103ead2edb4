// The Sleeping Queens table: taps become picks at once, and finished picks become moves.
import { isPlaying } from "../table/director.js";
import { lanternIs, openDock } from "../table/lantern.js";
import { showToast } from "../table/notices.js";
import { keepFocus } from "../table/regions.js";
import { openTable, send, table } from "../table/table.js";
import { tellWhatIsAsked } from "../table/voice.js";
import "./effects.js";
import * as picks from "./picks.js";

const KEYS = { "+": "sign-add", "-": "sign-sub", "*": "sign-mul", x: "sign-mul", "/": "sign-div", "=": "sign-equals", Backspace: "undo" };
const byId = (id) => document.getElementById(id);
const all = (selector) => [...table.querySelectorAll(selector)];
const can = () => (isPlaying() ? "" : byId("prompt").dataset.can);
let hand = { element: byId("hand"), codes: [], seat: byId("hand").dataset.seat };
// Picks are spent by the move they were sent as, but not by a defence or a wake in between.
let spending = false;
let wasMyTurn = false;
let turnBegan = null;
// The guided game leads to the lantern in its own time.
let wantsQuestions = !byId("lesson");
let askedAnyway = false;
const promptHas = (name) => can() === "turn" && name in byId("prompt").dataset;
const owesQuestion = () => promptHas("opensTurn") && lanternIs("owes");
const mayPeek = () => promptHas("mayPeek") && lanternIs("full");

function spend(move) {
  if (can() !== "turn") return;
  spending = true;
  send(move, turnBegan === null ? "" : Math.round(performance.now() - turnBegan));
}

// A turn that the tab was hidden for has no time worth recording.
function timeTurn(myTurn) {
  if (myTurn && !wasMyTurn) turnBegan = document.hidden ? null : performance.now();
  wasMyTurn = myTurn;
}

// A hint's cards stay marked until the hand changes.
function pointAtCards() {
  const codes = byId("notice")?.dataset.pointAt;
  if (!codes) return;
  for (const button of all("#hand .pointed")) button.classList.remove("pointed");
  for (const code of codes.split(" ")) {
    table.querySelector(`#hand [data-card="${code}"]:not(.pointed)`)?.classList.add("pointed");
  }
}

function followHand() {
  const element = byId("hand");
  const codes = all("#hand button").map((button) => button.dataset.card);
  if (element !== hand.element) {
    if (spending || element.dataset.seat !== hand.seat) picks.clear();
    spending = false;
    picks.followHand(codes);
    markDrawn(codes);
  }
  hand = { element, codes, seat: element.dataset.seat };
}

function markDrawn(codes) {
  const before = [...hand.codes];
  codes.forEach((code, slot) => {
    const kept = before.indexOf(code);
    if (kept < 0) byId(`slot-${slot}`).classList.add("drawn");
    else before.splice(kept, 1);
  });
}

function draw() {
  followHand();
  const picked = picks.mode();
  const owes = owesQuestion();
  const myTurn = can() === "turn" && !owes;
  // On a turn with nothing more to gain from the lantern, the cards come first.
  const isIdle = !can() || (promptHas("mayPeek") && !lanternIs("full"));
  const docked = openDock(owes || (wantsQuestions && picked === "nothing" && (isIdle || askedAnyway)));
  const mode = owes ? "owed" : picked !== "nothing" ? picked : mayPeek() ? "peek" : docked && myTurn ? "asking" : picked;
  askedAnyway &&= myTurn;
  timeTurn(myTurn);
  for (const element of all("[data-when]")) element.hidden = !element.dataset.when.split(" ").includes(mode);
  byId("aims").hidden = !myTurn;
  all("#hand button").forEach((button, slot) => button.setAttribute("aria-pressed", picks.isPicked(slot)));
  const waking = can() === "wake" || (myTurn && mode === "king");
  const isOpen = (bed) => waking || (mode === "peek" && !bed.classList.contains("seen"));
  for (const bed of all(".bed")) {
    bed.disabled = !(bed.classList.contains("asleep") ? isOpen(bed) : myTurn && mode === "bed");
    bed.toggleAttribute("data-focus", !bed.disabled);
  }
  if (byId("line")) drawBench(picked, myTurn);
  table.dispatchEvent(new CustomEvent("table:drawn"));
}

function drawBench(mode, myTurn) {
  byId("line").textContent = picks.lineText("joined" in byId("line").dataset);
  byId("undo").disabled = mode === "nothing";
  byId("check").disabled = !myTurn || mode !== "finished";
  for (const button of all("[data-swap], #play-jester")) button.disabled = !myTurn;
}

function aim({ aim: queen, whyNot }) {
  if (whyNot) return showToast(whyNot);
  if (picks.mode() === "knight") return spend({ type: "knight", queen });
  picks.aimAt(queen);
}

function choosePlace(place) {
  if (can() === "wake") return send({ type: "wake", place });
  if (picks.mode() === "nothing") return send({ type: "peek", place });
  spend(picks.target() ? { type: "potion", queen: picks.target(), place } : { type: "king", place });
}

function toggleQuestions() {
  wantsQuestions = byId("dock").hidden;
  askedAnyway = wantsQuestions;
  if (wantsQuestions) picks.clear();
}

function onTap({ target }) {
  const button = target.closest("button");
  if (!button || button.closest(".sheet, dialog, #dock")) return;
  const { card, sign, place } = button.dataset;
  // A child who taps the dragon in their hand means to defend with it.
  if (card && card === byId("block")?.dataset.with) byId("block").click();
  else if (button.id === "lamp") toggleQuestions();
  else if (card) picks.tapCard(all("#hand button").indexOf(button), card);
  else if (sign) picks.tapSign(sign, button.textContent.trim());
  else if (place) choosePlace(Number(place));
  else if (button.dataset.aim) aim(button.dataset);
  else if ("swap" in button.dataset) spend({ type: "discard", cards: picks.codes() });
  else if (button.id === "check") spend({ type: "equation", tokens: picks.tokens() });
  else if (button.id === "play-jester") spend({ type: "jester" });
  else if (button.id === "undo") picks.undo();
  else if (button.id === "put-back") picks.clear();
  else return;
  draw();
  keepFocus();
  tellWhatIsAsked();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || document.querySelector(".sheet, dialog[open], [data-docked]")) return;
  const button = byId(KEYS[event.key]);
  if (!button) return;
  event.preventDefault();
  button.click();
}

table.addEventListener("click", onTap);
document.addEventListener("keydown", onKey);
table.addEventListener("table:changed", draw);
table.addEventListener("table:reply", ({ detail }) => {
  if (spending && detail.accepted) picks.clear();
  else if (spending && table.querySelector("#notice.sheet")) picks.takeBackAnswer();
  spending = false;
  pointAtCards();
  draw();
});
document.addEventListener("visibilitychange", () => (turnBegan = null));
openTable();
