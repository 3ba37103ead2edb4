// Tells what is being asked, once: to screen readers always, and aloud if the player chose that.
import { sound } from "../sound.js";
import { sayUnasked, wordsIn } from "../speech.js";

const MOST_ANNOUNCED = 20;
let lastAsked = "";

export function announce(text, from) {
  const announcer = document.getElementById("announcer");
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.children.length > MOST_ANNOUNCED) announcer.firstElementChild.remove();
  sayUnasked(text, from);
}

export function tellWhatIsAsked() {
  const asking = [...document.querySelectorAll("#prompt, .sheet")].at(-1);
  const dock = asking?.id === "prompt" && document.querySelector("#dock:not([hidden])");
  const words = [asking, dock].filter(Boolean).map(wordsIn).join(" ").replace(/\s+/g, " ").trim();
  if (!words || words === lastAsked) return;
  // From one question to the next, the prompt is no news.
  const prompt = wordsIn(asking).replace(/\s+/g, " ").trim();
  const isRepeat = dock && lastAsked.startsWith(prompt);
  lastAsked = words;
  if (!isRepeat) sound(asking.dataset.sound);
  announce(isRepeat ? words.slice(prompt.length) : words, asking);
}

// After others have moved, the same prompt is news again.
export function forgetWhatWasAsked() {
  lastAsked = "";
}
