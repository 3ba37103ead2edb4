import "./keypad.js";
import { sayUnasked, wordsIn } from "./speech.js";
import "./submission.js";

const walk = document.getElementById("walk");

walk.addEventListener("htmx:afterSwap", () => {
  walk.querySelector("[data-focus]")?.focus({ preventScroll: true });
  sayUnasked(wordsIn(walk));
});
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if ([403, 404].includes(detail.xhr.status)) return location.assign("/");
  document.getElementById("unsent").hidden = !detail.failed && detail.xhr.status !== 0;
});
sayUnasked(wordsIn(walk));
