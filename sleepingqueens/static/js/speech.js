// Reads words aloud.
import { preference } from "./preferences.js";
import { voiceFor } from "./voices.js";

const synthesis = window.speechSynthesis;
const root = document.documentElement;
// The page gives the word for each sign, since voices pass over some of them.
const SIGN_WORDS = JSON.parse(document.querySelector("meta[name=spoken-signs]")?.content ?? "{}");
// Somebody's own words may use these, whichever signs the page is written in.
const ALSO_WRITTEN = { "×": "·", "÷": ":" };
// Whether the device has begun to say anything, and until then the last thing that it was given.
let heard = false;
let unheard = null;

// On a shared device, the table changes language with the turn.
const languageOf = (element) => (element?.closest("[lang]") ?? root).lang.split("-")[0];
const tableLanguage = () => languageOf(document.getElementById("table"));

// A colon or a dot is a sign only where it stands alone.
function inWords(text, language) {
  const words = SIGN_WORDS[language] ?? {};
  const pieces = text.replace(/[+−×÷=≠▢]/g, " $& ").trim().split(/\s+/);
  const wordFor = (piece) => words[piece] ?? words[ALSO_WRITTEN[piece]] ?? piece;
  return pieces.map((piece) => (piece.length === 1 ? wordFor(piece) : piece)).join(" ");
}

export function say(text, language = tableLanguage()) {
  const chosen = voiceFor(language);
  if (!chosen) return;
  const utterance = new SpeechSynthesisUtterance(inWords(text, language));
  Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: 0.9, onstart: () => (heard = true) });
  unheard = [text, language];
  synthesis.cancel();
  synthesis.speak(utterance);
}

// WebKit drops all speech until some is asked for inside a tap: what it dropped, or else silence.
function unlock({ type, target }) {
  lookForVoice();
  const speaksAnyway = type === "click" && target.closest("[data-speak]");
  if (!synthesis || heard || synthesis.speaking || speaksAnyway) return;
  if (unheard) say(...unheard);
  else synthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
}

export function sayUnasked(text, element) {
  if (preference("reading") === "always") say(text, element && languageOf(element));
}

// Waits out the sentence, but not for ever: some voices never report that they have stopped.
export async function whenSaid(stopWaiting) {
  const limit = performance.now() + 6000;
  while (synthesis?.speaking && !stopWaiting() && performance.now() < limit) {
    await new Promise((done) => setTimeout(done, 100));
  }
}

export function wordsIn(element) {
  const shown = [...element.querySelectorAll("[data-say]")].filter((each) => !each.closest("[hidden]"));
  return shown.map((each) => each.dataset.say || each.textContent).join(" ");
}

export function lookForVoice() {
  root.toggleAttribute("data-voice", Boolean(voiceFor(tableLanguage())));
}

document.addEventListener("click", ({ target }) => {
  let around = target.closest("[data-speak]");
  while (around && !wordsIn(around)) around = around.parentElement;
  if (around) say(wordsIn(around), languageOf(around));
});
for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, unlock, { capture: true, once: true });
// Before Safari 16, speechSynthesis has no addEventListener.
if (synthesis) synthesis.onvoiceschanged = lookForVoice;
lookForVoice();
