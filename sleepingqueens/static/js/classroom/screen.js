// Runs the live view, the projector and the children's waiting page.
// A waiting page also says now and then that its children are still here.
import { follow } from "../live.js";
import { show } from "./tiles.js";

const ASK_EVERY_MS = 8000;
const { stream, poll, saysHere, gone } = document.getElementById("live").dataset;
const headers = { "HX-Request": "true", ...JSON.parse(document.body.getAttribute("hx-headers")) };
const zeroAt = new WeakMap();
let leaving = false;
let highestSun = 0;
let asked = false;
let submitted = false;

function receive(html) {
  show(html);
  drawClock();
  drawSun();
  const screen = document.getElementById("screen").dataset;
  if (leaving) return;
  if (screen.go) {
    leaving = true;
    location.replace(screen.go);
  } else if (screen.leaveAfter) {
    leaving = true;
    setTimeout(leave, screen.leaveAfter * 1000);
  } else if ("ask" in screen && !asked) {
    ask(); // There may be a seat now, as after a pause.
  }
  asked = "ask" in screen;
}

async function ask() {
  if (document.hidden) return;
  try {
    const response = await fetch(poll, { method: "POST", headers, redirect: "manual" });
    if (response.ok && !response.headers.has("HX-Redirect")) receive(await response.text());
    else if (response.status < 500) onGone();
  } catch {
    // The stream reports a lost connection.
  }
}

function leave() {
  submitted = true;
  document.getElementById("leave").submit();
}

function onGone() {
  if (submitted) return; // Signing out ends the stream, and must not cancel its own next page.
  if (gone) location.replace(gone);
  else location.reload();
}

function drawClock() {
  const clock = document.querySelector("[data-seconds]");
  if (!clock) return;
  if (!zeroAt.has(clock)) zeroAt.set(clock, Date.now() + clock.dataset.seconds * 1000);
  const running = "running" in clock.dataset;
  const left = running ? Math.max(0, Math.round((zeroAt.get(clock) - Date.now()) / 1000)) : clock.dataset.seconds;
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

// A latecomer adds to the work, but does not push the sun back down.
function drawSun() {
  const { sun } = document.getElementById("screen").dataset;
  if (sun === undefined) return;
  highestSun = Math.max(highestSun, Number(sun));
  document.getElementById("live").style.setProperty("--sun", highestSun / 100);
  for (const queen of document.querySelectorAll("[data-wakes]")) queen.classList.toggle("woken", highestSun >= queen.dataset.wakes);
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
});
document.getElementById("leave")?.addEventListener("submit", () => (submitted = true));
follow({
  stream,
  poll,
  onMessage: receive,
  onStatus: (reachable) => (document.getElementById("offline").hidden = reachable),
  onGone,
});
drawClock();
drawSun();
setInterval(drawClock, 500);
if (saysHere !== undefined) setInterval(ask, ASK_EVERY_MS);
