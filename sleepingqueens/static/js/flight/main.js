// The flight's page: asks what the course says is next, and hands each answer to the courier.
import { follow } from "../live.js";
import { bindPreferences } from "../preferences.js";
import { sound } from "../sound.js";
import { wordsIn } from "../speech.js";
import { freshId } from "../submission.js";
import { announce } from "../table/voice.js";
import { courierFor } from "./courier.js";
import { highestHeld, hold, itemOf, standing } from "./course.js";
import { outboxOf, sendLeftovers } from "./outbox.js";
import { hideQuestion, showQuestion } from "./question.js";
import { drawSky, drawTime, herald, lodgerOf, wingbeat } from "./sky.js";
import { holdTime, lap, sinceLastAnswer } from "./stopwatch.js";
import { hideTower, showTower } from "./tower.js";

const WAKING_MS = 1500;
const RUNNING_LOW = 3;
const HOST_WAITS_MS = 12000;
const byId = (id) => document.getElementById(id);
const { flight, child, key, answers: url, host, stream } = byId("flight").dataset;
const outbox = outboxOf(flight, url, key);
const courier = courierFor(outbox, { held: highestHeld, onReply, onStatus: (reachable) => (byId("offline").hidden = reachable) });
let snapshot = JSON.parse(byId("snapshot").textContent);
let now;
let showing = null;
let sign = null;
let waking = false;

const isCovered = () => ["ready", "paused"].some((id) => byId(id) && !byId(id).hidden);

function update() {
  now = standing(snapshot, outbox.waiting());
  drawSky(now);
  byId("desk").inert = isCovered() || !now.leg;
  if (!waking && !isCovered() && !(showing && now.stillFits(showing))) showNext();
  holdTime(isCovered() || !(showing || waking));
}

function showNext() {
  showing = now.next ?? null;
  if (!showing || now.atTower) hideQuestion();
  hideTower();
  byId("gliding").hidden = Boolean(showing) || !now.leg;
  if (!now.leg) return land();
  if (!showing) return courier.soon(true);
  const asked = { name: `${flight}-${showing}`, item: itemOf(showing), turn: (now.turns[showing] ?? 0) + 1 };
  if (now.atTower) showTower(asked, onAnswer);
  else showQuestion({ ...asked, preface: newSign(now.leg.operation) }, onAnswer);
}

function newSign(operation) {
  if (operation === sign) return "";
  sign = operation;
  const words = byId("sign-changes").content.querySelector(`[data-operation=${operation}]`).cloneNode(true);
  herald(words);
  return words.lastChild.textContent;
}

function onAnswer(answer) {
  const { atTower, leg, legs } = now;
  outbox.add({ ...answer, id: freshId().slice(0, 16), item: showing, spent: lap() + (atTower && answer.right ? WAKING_MS : 0) });
  if (answer.right && atTower) wake(showing);
  else if (answer.right) wingbeat();
  update();
  courier.soon((atTower && answer.right && leg === legs.at(-1)) || (now.queued < RUNNING_LOW && now.flown + now.queued < leg.ends));
}

function wake(tower) {
  const words = lodgerOf(tower).dataset.woken;
  waking = true;
  sound("wake");
  herald(words);
  announce(words);
  setTimeout(() => {
    waking = false;
    update();
    lap();
  }, WAKING_MS);
}

function land() {
  if (snapshot.ending !== null && !("told" in byId("ending").dataset)) {
    Object.assign(byId("ending"), { innerHTML: snapshot.ending }).dataset.told = "";
    if (byId("fly-again")) byId("fly-again").disabled = false;
    if (host) setTimeout(() => leave(host), HOST_WAITS_MS);
  }
  if (!byId("landed").hidden) return;
  byId("woken").replaceChildren(...now.legs.map(({ tower }) => lodgerOf(tower).querySelector(".awake")));
  byId("landed").hidden = false;
  byId("landed-title").focus();
  sound("win");
  announce(wordsIn(byId("landed")));
}

function onReply(reply) {
  if (!reply.legs) {
    // Somebody else has the device now, or the flight is gone.
    location.replace("/");
    return false;
  }
  snapshot = reply;
  hold(snapshot);
  update();
}

async function leave(to) {
  // The first may have been on its way already, without the latest answers.
  for (let tries = 0; tries < 2 && outbox.waiting().length; tries += 1) await courier.now();
  location.replace(to);
}

function onHostMessage(html) {
  const message = document.createElement("template");
  message.innerHTML = html;
  const screen = message.content.getElementById("screen")?.dataset;
  if (!screen) return;
  if (!screen.flying?.includes(child)) return leave(host);
  byId("paused").hidden = screen.stage !== "paused";
  if (screen.stage === "paused") announce(wordsIn(byId("paused")));
  update();
}

hold(snapshot);
outbox.forget(snapshot.heard);
update();
if (outbox.waiting().length) courier.now();
sendLeftovers(flight);
bindPreferences(document.querySelector("#settings form"));
setInterval(() => drawTime(now.seconds + (now.atTower ? 0 : sinceLastAnswer() / 1000), now.flown), 500);
if (stream) follow({ stream, poll: host, onMessage: onHostMessage, onGone: () => leave("/") });
byId("take-off")?.focus();
if (byId("ready")) announce(wordsIn(byId("ready")));

document.addEventListener("click", (event) => {
  const control = event.target.closest("a, button");
  if (control?.dataset.opens) byId(control.dataset.opens).showModal();
  if (control?.id === "take-off") {
    byId("ready").hidden = true;
    update();
  } else if (control?.href && outbox.waiting().length) {
    event.preventDefault();
    leave(control.href);
  }
});
