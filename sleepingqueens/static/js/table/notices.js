// Words from the server for this player alone, and the live region for screen readers.
import { keepFocus } from "./regions.js";

const TOAST_MS = 4500;
const MOST_ANNOUNCED = 20;
let timer;

export function announce(text) {
  const announcer = document.getElementById("announcer");
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.children.length > MOST_ANNOUNCED) announcer.firstElementChild.remove();
}

export function dismissNotice() {
  clearTimeout(timer);
  document.getElementById("notice")?.remove();
  keepFocus();
}

export function showNotice(notice) {
  clearTimeout(timer);
  document.getElementById("notice")?.remove();
  document.getElementById("table").append(notice);
  announce(notice.querySelector("[data-say]").textContent);
  if (notice.classList.contains("toast")) timer = setTimeout(dismissNotice, TOAST_MS);
  keepFocus();
}

// Without words of its own, it says that something did not come through.
export function showToast(text) {
  const toast = document.getElementById("unsent").content.firstElementChild.cloneNode(true);
  if (text) toast.querySelector("[data-say]").textContent = text;
  showNotice(toast);
}
