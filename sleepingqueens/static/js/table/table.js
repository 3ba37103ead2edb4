// The table page of any game: sends moves, and hands what comes back to the director.
import { follow } from "../live.js";
import { bindPreferences } from "../preferences.js";
import "../submission.js";
import { begin, isPlaying, receive, shownVersion, skip } from "./director.js";
import { dismissNotice, showToast } from "./notices.js";

export const table = document.getElementById("table");

export function send(move) {
  if (isPlaying()) return;
  const values = { move: JSON.stringify(move) };
  // A failure is told to the player by onReply.
  htmx.ajax("POST", table.dataset.moveUrl, { source: table, values }).catch(() => {});
}

function onReply({ detail }) {
  delete table.dataset.sending;
  if ([403, 404].includes(detail.xhr.status)) return location.assign("/");
  if (!detail.successful) showToast();
  const accepted = detail.successful && receive(detail.xhr.responseText);
  table.dispatchEvent(new CustomEvent("table:reply", { detail: { accepted } }));
}

function onTap({ target }) {
  const button = target.closest("button");
  if (!button) return;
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
    table.dataset.sending = "";
  });
  table.addEventListener("htmx:afterRequest", onReply);
  document.addEventListener("click", onTap);
  bindPreferences(document.querySelector("#settings form"));
  begin();
  follow({
    stream: table.dataset.stream,
    poll: table.dataset.poll,
    onMessage: receive,
    onStatus: (reachable) => (document.getElementById("offline").hidden = reachable),
    onGone: () => location.assign("/"),
  });
}
