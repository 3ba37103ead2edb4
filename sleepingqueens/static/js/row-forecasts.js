// Each figure is a simulation, so only the rows on screen are asked for, and one at a time.
const rules = document.getElementById("rules");
const address = document.getElementById("forecast").getAttribute("hx-get");
const rows = [...rules.querySelectorAll(".row-forecast")];
const onScreen = new Set();
let asking = false;

function chosenRules() {
  const query = new URLSearchParams(new FormData(rules.closest("form")));
  for (const name of [...query.keys()]) if (!rules.querySelector(`[name="${name}"]`)) query.delete(name);
  return query.toString();
}

async function refresh() {
  const chosen = chosenRules();
  for (const each of rows) each.classList.toggle("stale", each.dataset.for !== chosen);
  const row = rows.find((each) => onScreen.has(each) && each.dataset.for !== chosen);
  if (asking || !row) return;
  asking = true;
  row.innerHTML = await figures(`${address}?row=${row.dataset.row}&${chosen}`);
  row.dataset.for = chosen;
  asking = false;
  refresh();
}

async function figures(url) {
  try {
    const response = await fetch(url, { redirect: "error" });
    return response.ok ? await response.text() : "";
  } catch {
    return "";
  }
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) onScreen[isIntersecting ? "add" : "delete"](target);
  refresh();
});
for (const row of rows) watcher.observe(row);
rules.addEventListener("change", refresh);
