import "./keypad.js";
import { sayUnasked, wordsIn } from "./speech.js";
import { deliverPosts } from "./submission.js";

const walk = document.getElementById("walk");

function onReply({ status, html }) {
  if ([403, 404].includes(status)) return location.assign("/");
  document.getElementById("unsent").hidden = status === 200;
  if (status !== 200) return;
  htmx.swap(walk, html, { swapStyle: "innerHTML", settleDelay: 0 });
  walk.querySelector("[data-focus]")?.focus({ preventScroll: true });
  sayUnasked(wordsIn(walk));
}

deliverPosts(walk, { onReply, onStatus: (reachable) => (document.getElementById("offline").hidden = reachable) });
sayUnasked(wordsIn(walk));
