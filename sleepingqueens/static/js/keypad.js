// Works every question form, whenever it is swapped in: taps, a real keyboard and the timing.
import { elapsed, watch } from "./question-timer.js";

const LONGEST_ANSWER = 4;
// What has been typed outlives a swap that brings the same question back.
let typed = { question: null, digits: "" };

const isLive = (form) => {
  const modal = [...document.querySelectorAll("dialog[open]")].findLast((each) => each.matches(":modal"));
  if (modal ? !modal.contains(form) : form.closest("[inert]")) return false;
  return form.getClientRects().length > 0 && getComputedStyle(form).visibility === "visible";
};
const liveForm = () => [...document.querySelectorAll("form[data-question]")].find(isLive);
const digitsOf = (form) => (typed.question === form.dataset.question ? typed.digits : "");

function show(form, digits) {
  typed = { question: form.dataset.question, digits };
  const box = form.querySelector("output");
  if (box.textContent !== digits) box.textContent = digits;
}

function send(form, answer) {
  form.elements.answer.value = answer;
  form.elements.milliseconds.value = elapsed(form.dataset.question) ?? "";
  form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
}

function wiggle(element) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.animate({ scale: [1, 1.15, 1] }, 200);
}

function press(form, key) {
  if ("sending" in form.dataset) return;
  const digits = digitsOf(form);
  if (key === "help") send(form, "help");
  else if (key.startsWith("=")) {
    show(form, key.slice(1));
    send(form, key.slice(1));
  } else if (key === "Backspace") show(form, digits.slice(0, -1));
  else if (key === "Enter" && digits) send(form, digits);
  else {
    if (key !== "Enter" && digits.length < LONGEST_ANSWER) show(form, digits === "0" ? key : digits + key);
    wiggle(form.querySelector("output"));
  }
}

document.addEventListener("click", ({ target }) => {
  const key = target.closest?.("form[data-question] [data-key]");
  if (key) press(key.form, key.dataset.key);
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !/^(\d|Backspace|Enter)$/.test(key)) return;
  const form = liveForm();
  if (!form || target.closest?.("input, textarea, select")) return;
  // With nothing typed, Enter belongs to whatever has the focus, unless that is a digit.
  if (key === "Enter" && !digitsOf(form) && target.closest?.("a, button:not(.digit), summary")) return;
  event.preventDefault();
  if (!event.repeat || key === "Backspace") press(form, key);
});

function review() {
  const form = document.hidden ? undefined : liveForm();
  watch(form?.dataset.question);
  if (!form) return;
  show(form, digitsOf(form));
  const clock = form.querySelector("[data-clock]");
  const milliseconds = elapsed(form.dataset.question);
  const seconds = milliseconds === null ? "" : String(Math.floor(milliseconds / 1000));
  if (clock && clock.textContent !== seconds) clock.textContent = seconds;
}

new MutationObserver(review).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "inert", "open"],
});
document.addEventListener("visibilitychange", review);
// For the clock, and for a question that a style sheet alone shows or hides.
setInterval(review, 200);
review();

for (const type of ["pointerdown", "keydown"]) {
  const note = ({ pointerType }) => document.documentElement.toggleAttribute("data-touching", pointerType === "touch");
  document.addEventListener(type, note, { capture: true });
}
