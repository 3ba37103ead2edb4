// The table page of any game: sends moves, and hands what comes back to the director.
import "../keypad.js";
import { follow } from "../live.js";
import { bindPreferences } from "../preferences.js";
import { sound } from "../sound.js";
import { deliverPosts, freshId } from "../submission.js";
import { startClock, watchDeadline } from "./clock.js";
import { begin, isPlaying, receive, shownVersion, skip } from "./director.js";
import { troubleWords } from "./holder.js";
import { dismissNotice, showToast } from "./notices.js";

const RETRY_SECONDS = 5;
const unreached = new Set();

export const table = document.getElementById("table");

export function send(move, milliseconds = "") {
  if (isPlaying()) return;
  const values = { move: JSON.stringify(move), milliseconds };
  htmx.ajax("POST", `${table.dataset.address}move/`, { source: table, values });
}

// For the page's own errands, which must neither hold up a move nor bother the player.
async function postQuietly(action) {
  const body = new FormData(document.getElementById("again"));
  body.delete("sent_as");
  body.set("version", shownVersion());
  body.set("submission", freshId());
  const response = await fetch(`${table.dataset.address}${action}/`, { method: "POST", body }).catch(() => null);
  if (response?.ok) receive(await response.text());
  else if (action === "deadline") watchDeadline(RETRY_SECONDS);
}

function showReach(by, reachable) {
  unreached[reachable ? "delete" : "add"](by);
  document.getElementById("offline").hidden = !unreached.size;
}

function onReply({ status, html }) {
  if ([403, 404].includes(status)) return location.assign("/");
  if (status !== 200) showToast(troubleWords(status === 503 ? "cannotSave" : "unsent"));
  const accepted = status === 200 && receive(html);
  // The reply to a lantern's question says nothing of any move.
  if (!/^\s*<div\s+id="lantern"/.test(html)) table.dispatchEvent(new CustomEvent("table:reply", { detail: { accepted } }));
}

function onTap({ target }) {
  const button = target.closest("button");
  if (!button) return;
  sound("tap");
  if (button.dataset.move) send(JSON.parse(button.dataset.move));
  if (button.dataset.opens) document.getElementById(button.dataset.opens).showModal();
  if ("dismiss" in button.dataset) dismissNotice();
  if (button.id === "skip") skip();
}

export function openTable() {
  htmx.config.attributesToSettle = [];
  table.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.parameters.version = shownVersion();
  });
  deliverPosts(table, {
    shown: () => document.getElementById("frame").dataset.revision,
    onSend: () => document.querySelector("#notice.toast:not(.starred)") && dismissNotice(),
    onReply,
    onStatus: (reachable) => showReach("posts", reachable),
  });
  document.addEventListener("click", onTap);
  bindPreferences(document.querySelector("#settings form"));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && skip());
  startClock(postQuietly);
  begin();
  follow({
    stream: table.dataset.stream,
    poll: table.dataset.address,
    onMessage: receive,
    onStatus: (reachable) => showReach("stream", reachable),
    onGone: () => location.assign("/"),
  });
}
