// The referee's keypad. The server judges; this keeps the line, and counts a turn's misses and hints.
import { sound } from "./sound.js";
import { lookForVoice, sayUnasked, wordsIn } from "./speech.js";
import { deliverPosts, freshId } from "./submission.js";

const LONGEST_NUMBER = 4;
const MOST_CARDS = 5;
const MOST_TOKENS = 13;
const TYPED = { "-": "−", "*": "×", x: "×", "/": "÷", ":": "÷", ",": " " };

const form = document.getElementById("referee");
const line = document.getElementById("line");
const lines = { equation: [], hand: [] };
// In a hand, the next digit begins another card.
let cardIsDone = false;
let turn;

const tokens = () => lines[form.dataset.mode];
const isNumber = (token) => /^\d/.test(token ?? "");
const keyFor = (key) => [...form.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
const player = () => form.querySelector("[name=player]:checked")?.value;

function beginTurn() {
  turn = { turn: freshId(), missed: new Set(), hints: 0, hinted: "" };
  lines.equation = [];
  lines.hand = [];
}

function say(name) {
  for (const each of form.querySelectorAll("[data-says]")) each.hidden = each.dataset.says !== name;
  const shown = form.querySelector(`[data-says=${name}]`);
  lookForVoice();
  sayUnasked(wordsIn(shown), shown.firstElementChild);
}

function draw(pointAt = []) {
  const left = [...pointAt];
  const pieces = tokens().map((token) => {
    const piece = document.createElement("span");
    piece.textContent = isNumber(token) ? token : keyFor(token).textContent.trim();
    piece.className = isNumber(token) ? "number" : "sign";
    if (left.includes(token)) {
      left.splice(left.indexOf(token), 1);
      piece.classList.add("pointed");
    }
    return piece;
  });
  line.replaceChildren(...pieces);
}

function press(key) {
  if ("sending" in form.dataset) return;
  const [all, inHand] = [tokens(), form.dataset.mode === "hand"];
  const last = all.at(-1);
  if (key === "Backspace") {
    if (all.pop()?.length > 1) all.push(last.slice(0, -1));
  } else if (isNumber(key) && isNumber(last) && !cardIsDone) {
    if (last.length < LONGEST_NUMBER) all[all.length - 1] = String(Number(last + key));
  } else if (key !== " " && all.length < (inHand ? MOST_CARDS : MOST_TOKENS)) {
    if (isNumber(key) || (!inHand && isNumber(last))) all.push(key);
  }
  cardIsDone = inHand && key === " ";
  line.toggleAttribute("data-next", cardIsDone && all.length < MOST_CARDS);
  draw();
}

function show(mode) {
  form.dataset.mode = mode;
  cardIsDone = false;
  line.removeAttribute("data-next");
  draw();
  say(player() ? mode : "who");
}

form.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-key]");
  if (key) press(key.dataset.key);
  else if (target.closest("#mode")) show(form.dataset.mode === "hand" ? "equation" : "hand");
});

form.addEventListener("change", () => {
  // What was tapped in before anybody was chosen is this player's.
  if (turn.player) beginTurn();
  turn.player = player();
  show("equation");
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = TYPED[event.key] ?? event.key;
  if (key === " " && event.key === " " && event.target.closest("button, input")) return;
  if (!keyFor(key)) return;
  event.preventDefault();
  press(key);
  document.getElementById("ask").focus();
});

// On the way down, so that it comes before the post is taken over.
document.addEventListener(
  "htmx:configRequest",
  (event) => {
    const written = tokens().join(" ");
    if (!player() || !written) {
      event.preventDefault();
      event.stopPropagation();
      if (!player()) say("who");
      return;
    }
    const isHand = form.dataset.mode === "hand";
    const hints = isHand && turn.hinted !== written ? 0 : turn.hints;
    const sent = { turn: turn.turn, misses: turn.missed.size, hints, [form.dataset.mode]: written };
    for (const [name, value] of Object.entries(sent)) event.detail.formData.set(name, value);
    turn.asked = { written, hints };
  },
  { capture: true },
);

function hear({ status, html }) {
  if (status !== 200) return say("trouble");
  const place = form.querySelector("[data-says=ruling]");
  place.innerHTML = html;
  const { outcome, pointAt } = place.firstElementChild.dataset;
  if (outcome === "true") {
    beginTurn();
    // The next equation is somebody else's.
    if (form.elements.player.length) form.querySelector("[name=player]:checked").checked = false;
  } else if (outcome === "false") turn.missed.add(turn.asked?.written);
  else if (["hint", "last_hint"].includes(outcome) && turn.asked) {
    turn.hints = Math.min(turn.asked.hints + 1, 3);
    turn.hinted = turn.asked.written;
  }
  sound(outcome === "true" ? "star" : "think");
  draw(pointAt.split(" "));
  say("ruling");
  place.scrollIntoView({ block: "nearest" });
}

deliverPosts(form, {
  onReply: hear,
  onStatus: (reachable) => document.getElementById("offline").toggleAttribute("hidden", reachable),
});
// Nobody else can be chosen while a verdict is on its way.
form.addEventListener("click", (event) => "sending" in form.dataset && event.target.name === "player" && event.preventDefault());
beginTurn();
turn.player = player();
show("equation");
