// Shows one question and marks it. After a miss the worked fact is shown, then covered.
import "../keypad.js";
import { sound } from "../sound.js";
import { whenSaid } from "../speech.js";
import { announce } from "../table/voice.js";
import { flash } from "./sky.js";

const STUDY_MS = 4000;
const form = document.getElementById("asking");
const slate = document.getElementById("asked-now");
let asked = null;
let showings = 0;

// A new name makes the keypad start afresh, and time the try.
const rename = () => (form.dataset.question = `${asked.name}-${asked.turn}`);
const cover = () => form.classList.add("covered");

export function showQuestion({ name, item, turn, preface }, onAnswer) {
  asked = { name, item, turn, onAnswer, helped: false };
  form.querySelectorAll(".choice").forEach((each) => each.remove());
  slate.innerHTML = item.html;
  form.querySelector(".keypad").prepend(...slate.querySelectorAll(".choice"));
  form.classList.remove("helped", "covered");
  rename();
  const hadFocus = form.contains(document.activeElement);
  form.hidden = false;
  if (!hadFocus) form.querySelector("[data-focus]").focus({ preventScroll: true });
  announce(`${preface} ${slate.querySelector("[data-say]").dataset.say}`, form);
  if (turn > 1 || wasHelped()) teach("hint");
}

export function hideQuestion() {
  asked = null;
  form.hidden = true;
}

// Asking for help and then reloading is not an unaided answer.
function wasHelped(nowIs = false) {
  try {
    if (nowIs) sessionStorage.setItem("helped", asked.name);
    return sessionStorage.getItem("helped") === asked.name;
  } catch {
    return false;
  }
}

function teach(how) {
  const teaching = slate.querySelector(".teaching");
  const showing = ++showings;
  asked.helped = true;
  wasHelped(true);
  teaching.hidden = false;
  form.classList.add("helped");
  form.classList.toggle("covered", how === "hint");
  announce(teaching.dataset[how], form);
  const isOver = () => showing !== showings;
  if (how === "worked") setTimeout(() => whenSaid(isOver).then(() => isOver() || cover()), STUDY_MS);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = form.elements.answer.value;
  if (!asked) return;
  if (typed === "help") return teach(asked.helped ? "worked" : "hint");
  const { item, turn, helped, onAnswer } = asked;
  const right = Number(typed) === item.answer;
  const milliseconds = Number(form.elements.milliseconds.value) || null;
  sound(right ? "flap" : "think");
  flash(form.querySelector(".slate"), right);
  if (!right) {
    asked.turn += 1;
    slate.querySelector("output").textContent = "";
    rename();
    teach("worked");
  }
  onAnswer({ given: [Number(typed)], turn, helped, right, milliseconds });
});

// The fact is covered as soon as the child begins to type it.
new MutationObserver(() => slate.querySelector("output")?.textContent && cover()).observe(slate, { subtree: true, childList: true });
