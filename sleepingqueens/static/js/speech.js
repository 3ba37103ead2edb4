// Reads words aloud, with on-device voices only: a network voice would send them elsewhere.
import { preference } from "./preferences.js";

const synthesis = window.speechSynthesis;
const root = document.documentElement;
// The page gives the word for each sign, since voices pass over some of them.
const SIGN_WORDS = JSON.parse(document.querySelector("meta[name=spoken-signs]")?.content ?? "{}");

function voice() {
  const language = root.lang.split("-")[0];
  const voices = (synthesis?.getVoices() ?? []).filter(
    (each) => each.localService && each.lang.toLowerCase().startsWith(language),
  );
  return voices.find((each) => each.default) ?? voices[0];
}

export function say(text) {
  const chosen = voice();
  if (!chosen) return;
  const words = text.replace(/[+−×÷=≠▢]/g, (sign) => ` ${SIGN_WORDS[sign] ?? sign} `);
  const utterance = new SpeechSynthesisUtterance(words.replace(/\s+/g, " ").trim());
  Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: 0.9 });
  synthesis.cancel();
  synthesis.speak(utterance);
}

export function sayUnasked(text) {
  if (preference("reading") === "always") say(text);
}

export function wordsIn(element) {
  const shown = [...element.querySelectorAll("[data-say]")].filter((each) => !each.closest("[hidden]"));
  return shown.map((each) => each.dataset.say || each.textContent).join(" ");
}

function lookForVoice() {
  root.toggleAttribute("data-voice", Boolean(voice()));
}

document.addEventListener("click", ({ target }) => {
  let around = target.closest("[data-speak]");
  while (around && !wordsIn(around)) around = around.parentElement;
  if (around) say(wordsIn(around));
});
synthesis?.addEventListener("voiceschanged", lookForVoice);
lookForVoice();
