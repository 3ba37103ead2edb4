// Sits a timed check. No clock runs while the page is hidden or an answer is still on its way.
import { lookForVoice, say, whenSaid } from "./speech.js";
import { voiceFor } from "./voices.js";

const LONGEST_ANSWER = 4;
const RETRY_MS = 1000;
const SILENCE_MS = 5000;
const paper = JSON.parse(document.getElementById("paper").textContent);
const form = document.getElementById("check");
const box = form.querySelector("output");
const place = document.getElementById("place");
const options = form.elements;
const language = document.documentElement.lang.split("-")[0];
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
// Ends the question on screen, with what was typed or with null for an interruption.
let settle = null;

function show(name) {
  const screens = [...form.querySelectorAll("[data-screen]")];
  for (const each of screens) each.hidden = each.dataset.screen !== name;
  const screen = screens.find((each) => !each.hidden);
  (screen.querySelector("[data-go]") ?? screen).focus({ preventScroll: true });
  return screen;
}

const tapped = (name) => new Promise((done) => (show(name).querySelector("[data-go]").onclick = done));

async function post(fields) {
  const body = new URLSearchParams({ ...fields, sitting: paper.sitting, csrfmiddlewaretoken: options.csrfmiddlewaretoken.value });
  for (let tries = 0; ; tries++) {
    const silence = new AbortController();
    setTimeout(() => silence.abort(), SILENCE_MS);
    try {
      const reply = await fetch(location.href, { method: "POST", body, signal: silence.signal });
      if (reply.ok) {
        const { answered } = await reply.json();
        document.getElementById("offline").hidden = true;
        return { answered, wasCut: tries > 0 };
      }
      // It was called off, or this is no longer the child's device.
      if (reply.status < 500) return new Promise(() => location.assign("/"));
    } catch {
      body.set("interrupted", "on");
    }
    document.getElementById("offline").hidden = false;
    await sleep(RETRY_MS);
  }
}

function ask(question, label) {
  place.textContent = label;
  document.getElementById("written").textContent = question.written;
  box.textContent = "";
  show("question");
  return new Promise((done) => {
    let timer = null;
    let since = performance.now();
    const own = (typed) => {
      clearTimeout(timer);
      settle = null;
      done(typed === null ? null : { answer: typed, milliseconds: Math.round(performance.now() - since) });
    };
    const startClock = () => {
      if (settle !== own) return;
      since = performance.now();
      timer = setTimeout(() => own(box.textContent), paper.seconds * 1000);
    };
    settle = own;
    if (document.hidden) return own(null);
    if (!options.aloud.checked) return startClock();
    say(question.spoken);
    whenSaid(() => settle !== own).then(startClock);
  });
}

function between() {
  if (options.by_button.checked) return tapped("next");
  show("pause");
  return sleep(paper.pause * 1000);
}

async function sit() {
  await tapped("start");
  for (const question of paper.practice) {
    while (!(await ask(question, place.dataset.practice))) await tapped("stopped");
    if (question !== paper.practice.at(-1)) await between();
  }
  if (paper.practice.length) await tapped("ready");
  show("pause");
  let { answered } = await post({});
  while (answered < paper.questions.length) {
    const given = await ask(paper.questions[answered], `${answered + 1} / ${paper.questions.length}`);
    if (!given) {
      await tapped("stopped");
      show("pause");
      ({ answered } = await post({}));
      continue;
    }
    const isLast = answered + 1 === paper.questions.length;
    const sending = post({ number: answered, ...given });
    if (!isLast) await between();
    show("pause");
    const reply = await sending;
    answered = reply.answered;
    if (reply.wasCut && !isLast) await tapped("stopped");
  }
  show("end");
}

function press(key) {
  const digits = box.textContent;
  if (key === "Backspace") box.textContent = digits.slice(0, -1);
  else if (key !== "Enter") box.textContent = (digits + key).slice(0, LONGEST_ANSWER);
  else if (digits) settle(digits);
}

form.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-key]");
  if (key && settle) press(key.dataset.key);
});
form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("keydown", (event) => {
  if (!settle || event.ctrlKey || event.metaKey || !/^(\d|Backspace|Enter)$/.test(event.key)) return;
  event.preventDefault();
  if (!event.repeat) press(event.key);
});
document.addEventListener("visibilitychange", () => document.hidden && settle?.(null));

function offerVoice() {
  lookForVoice();
  options.aloud.closest("label").hidden = !voiceFor(language);
}
// Voices can arrive after the page has loaded.
setInterval(offerVoice, 1000);
offerVoice();
sit();
