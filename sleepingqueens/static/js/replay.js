// Steps through a finished game. The server draws each step, so no hidden card comes here.
import { sayUnasked, wordsIn } from "./speech.js";

const KEYS = { Home: "to-start", ArrowLeft: "step-back", ArrowRight: "step-on", End: "to-end" };
const byId = (id) => document.getElementById(id);
const controls = byId("controls");
const last = Number(controls.dataset.last);
const shown = () => Number(byId("moment").dataset.step);
let wanted = shown();
let fetching = false;

function setControls(step) {
  wanted = step;
  byId("scrub").value = step;
  byId("step-back").value = Math.max(step - 1, 0);
  byId("step-on").value = Math.min(step + 1, last);
  for (const button of controls.querySelectorAll("button")) button.setAttribute("aria-disabled", Number(button.value) === step);
  const kept = document.querySelector("#hands [name=step]");
  if (kept) kept.value = step;
}

async function show(step) {
  const address = `?seat=${controls.elements.seat.value}&step=${step}`;
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.status);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  byId("moment").replaceWith(page.getElementById("moment"));
  history.replaceState(null, "", address);
}

// Quick taps add up: only the newest wanted step is fetched next.
async function goTo(step) {
  setControls(step);
  if (fetching || step === shown()) return;
  fetching = true;
  try {
    while (wanted !== shown()) await show(wanted);
    byId("offline").hidden = true;
    byId("announcer").textContent = wordsIn(byId("story"));
    sayUnasked(wordsIn(byId("story")));
  } catch {
    byId("offline").hidden = false;
    setControls(shown());
  }
  fetching = false;
}

controls.addEventListener("submit", (event) => {
  event.preventDefault();
  goTo(Number(event.submitter.value));
});
byId("scrub").addEventListener("input", ({ target }) => goTo(Number(target.value)));
document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  byId(KEYS[event.key]).click();
});
setControls(wanted);
