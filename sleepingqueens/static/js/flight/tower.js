// At a tower, three of five cards make an equation.
import { sound } from "../sound.js";
import { announce } from "../table/voice.js";
import { flash } from "./sky.js";

const IS_TRUE = {
  add: (a, b, c) => a + b === c,
  sub: (a, b, c) => a - b === c,
  mul: (a, b, c) => a * b === c,
  div: (a, b, c) => b > 0 && a === b * c,
};
const section = document.getElementById("tower");
const all = (selector) => [...section.querySelectorAll(selector)];
let tower = null;

export function showTower({ item, turn }, onAnswer) {
  tower = { item, turn, onAnswer, picks: [], hints: 0 };
  document.getElementById("tower-now").innerHTML = item.html;
  section.classList.remove("true");
  section.hidden = false;
  draw();
  all("[data-card]")[0].focus({ preventScroll: true });
  tell(all(".tower-words")[0].textContent);
}

export function hideTower() {
  tower = null;
  section.hidden = true;
}

function tell(words) {
  all(".tower-words")[0].textContent = words;
  announce(words, section);
}

function draw() {
  const { picks } = tower;
  for (const card of all("[data-card]")) card.setAttribute("aria-pressed", picks.includes(card));
  for (const [place, gap] of all(".gap").entries()) gap.textContent = picks[place]?.dataset.card ?? "";
  document.getElementById("check").disabled = picks.length < 3;
  document.getElementById("undo").disabled = !picks.length;
}

function pick(card) {
  const { picks } = tower;
  if (picks.includes(card)) picks.splice(picks.indexOf(card), 1);
  else picks.splice(2, 1, card);
  sound("tap");
  draw();
  if (picks.length === 3) document.getElementById("check").focus({ preventScroll: true });
}

function undo() {
  (tower.picks.pop() ?? document.activeElement).focus({ preventScroll: true });
  draw();
}

function hint() {
  const hints = all(".tower-hint");
  tower.hints = Math.min(tower.hints + 1, hints.length);
  const { textContent, dataset } = hints[tower.hints - 1];
  const wanted = dataset.cards.split(" ");
  for (const card of all("[data-card]")) {
    const place = wanted.indexOf(card.dataset.card);
    card.classList.toggle("pointed", place >= 0);
    if (place >= 0) wanted.splice(place, 1);
  }
  tell(textContent);
}

function check() {
  const { item, turn, hints, picks, onAnswer } = tower;
  const given = picks.map((card) => Number(card.dataset.card));
  const right = IS_TRUE[item.operation](...given);
  flash(section, right);
  if (right) {
    section.classList.add("true");
    tower = null;
  } else {
    tower.turn += 1;
    sound("think");
    undo();
    tell(all(".tower-words")[0].dataset.wrong);
  }
  onAnswer({ given, turn, right, helped: hints > 0 || turn > 1, copied: hints === all(".tower-hint").length, milliseconds: null });
}

section.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!tower || !button) return;
  if (button.dataset.card) pick(button);
  else ({ hint, undo, check })[button.id]?.();
});

section.addEventListener("keydown", (event) => {
  const cards = all("[data-card]");
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!tower) return;
  if (event.key === "Backspace") undo();
  else if (step) cards.at((cards.indexOf(event.target) + step) % cards.length).focus();
});
