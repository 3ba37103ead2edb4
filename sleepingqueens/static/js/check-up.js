import "./keypad.js";
import "./submission.js";

const walk = document.getElementById("walk");

walk.addEventListener("htmx:afterSwap", () => walk.querySelector("[data-focus]")?.focus({ preventScroll: true }));
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  document.getElementById("unsent").hidden = !detail.failed && detail.xhr.status !== 0;
});
