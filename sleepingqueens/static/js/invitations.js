// Keeps a home page's invitations fresh. The stream only rings, and the list then fetches itself.
import { follow } from "./live.js";

const list = () => document.getElementById("invitations");
let rungAgain = false;

function look() {
  // A ring during a request would be lost with the list that the reply replaces.
  rungAgain = list().classList.contains("htmx-request");
  if (!rungAgain) htmx.trigger(list(), "ring");
}

// Without a stream, `follow` polls, and what it brings is the list itself.
function onMessage(html) {
  if (!html.includes(`data-showing="${list().dataset.showing}"`)) look();
}

document.addEventListener("htmx:afterRequest", () => rungAgain && setTimeout(look, 100));
follow({ ...list().dataset, onMessage, onGone: () => location.replace("/") });
