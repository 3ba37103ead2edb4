// The table page of any game: sends moves, and hands what comes back to the director.
import "../keypad.js";
import { follow } from "../live.js";
import { bindPreferences } from "../preferences.js";
import { sound } from "../sound.js";
import { freshId } from "../submission.js";
import { startClock, watchDeadline } from "./clock.js";
import { begin, isPlaying, receive, shownVersion, skip } from "./director.js";
import { dismissNotice, showToast } from "./notices.js";

const RETRY_SECONDS = 5;

export const table = document.getElementById("table");

export function send(move, milliseconds = "") {
  if (isPlaying()) return;
  const values = { move: JSON.stringify(move), milliseconds };
  // A failure is told to the player by onReply.
  htmx.ajax("POST", `${table.dataset.address}move/`, { source: table, values }).catch(() => {});
}

// For the page's own errands, which must neither hold up a move nor bother the player.
async function postQuietly(action) {
  const body = new FormData(document.getElementById("again"));
  body.set("version", shownVersion());
  body.set("submission", freshId());
  const response = await fetch(`${table.dataset.address}${action}/`, { method: "POST", body }).catch(() => null);
  if (response?.ok) receive(await response.text());
  else if (action === "deadline") watchDeadline(RETRY_SECONDS);
}

function onReply({ target: xhr }) {
  delete table.dataset.sending;
  if ([403, 404].includes(xhr.status)) return location.assign("/");
  if (xhr.status !== 200) showToast(xhr.status === 503 && table.dataset.cannotSave);
  const accepted = xhr.status === 200 && receive(xhr.responseText);
  table.dispatchEvent(new CustomEvent("table:reply", { detail: { accepted } }));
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
  htmx.config.timeout = 10000;
  table.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.parameters.version = shownVersion();
  });
  // The stream can replace the button before its reply comes, and htmx's later events go with it.
  table.addEventListener("htmx:beforeSend", ({ detail }) => {
    table.dataset.sending = "";
    if (document.querySelector("#notice.toast:not(.starred)")) dismissNotice();
    detail.xhr.addEventListener("loadend", onReply);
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
    onStatus: (reachable) => (document.getElementById("offline").hidden = reachable),
    onGone: () => location.assign("/"),
  });
}
