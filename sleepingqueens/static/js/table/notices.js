// Words from the server for this player alone.
import { sound } from "../sound.js";
import { wordsIn } from "../speech.js";
import { keepFocus } from "./regions.js";
import { announce, tellWhatIsAsked } from "./voice.js";

const TOAST_MS = 5000;
const STAR_MS = 1200;
const table = document.getElementById("table");
let timer;

export const isReading = () => Boolean(document.querySelector("#notice.sheet"));
export const whenRead = () => new Promise((done) => table.addEventListener("table:read", done, { once: true }));

export function dismissNotice() {
  clearTimeout(timer);
  document.getElementById("notice")?.remove();
  keepFocus();
  table.dispatchEvent(new CustomEvent("table:read"));
}

export function showNotice(notice) {
  dismissNotice();
  table.append(notice);
  keepFocus();
  if (isReading()) return tellWhatIsAsked();
  sound(notice.dataset.sound);
  announce(wordsIn(notice), notice);
  timer = setTimeout(dismissNotice, notice.classList.contains("starred") ? STAR_MS : TOAST_MS);
}

export function showToast(text) {
  const toast = document.getElementById("unsent").content.firstElementChild.cloneNode(true);
  toast.querySelector("[data-say]").textContent = text;
  showNotice(toast);
}
