// Puts a message in place: a whole #screen, or some of its [data-tile] elements.
// Only tiles that differ are touched, and never by a message older than what they show.
const tilesIn = (root) => [...root.querySelectorAll("[data-tile]")];
const stampOf = (element) => element.closest("[data-stamp]").dataset.stamp;
const isOlder = (fresh, shown) => Number(stampOf(fresh)) < Number(stampOf(shown));
const layoutOf = (screen) => [screen.dataset.stage, ...tilesIn(screen).map((tile) => tile.id)].join();

export function show(html) {
  const message = document.createElement("template");
  message.innerHTML = html;
  const fresh = message.content.getElementById("screen");
  const shown = document.getElementById("screen");
  if (fresh && isOlder(fresh, shown)) return;
  if (fresh && layoutOf(fresh) !== layoutOf(shown)) return replace(shown, fresh);
  if (fresh) {
    for (const name of Object.keys(shown.dataset)) delete shown.dataset[name];
    Object.assign(shown.dataset, fresh.dataset);
  }
  tilesIn(message.content).forEach(update);
}

function update(fresh) {
  const shown = document.getElementById(fresh.id);
  if (!shown || isOlder(fresh, shown)) return;
  shown.dataset.stamp = fresh.dataset.stamp = stampOf(fresh);
  if (!shown.isEqualNode(fresh)) replace(shown, fresh);
}

function replace(shown, fresh) {
  const focused = shown.contains(document.activeElement) && document.activeElement.closest("[id]");
  shown.replaceWith(fresh);
  const again = focused && document.getElementById(focused.id);
  if (again) (again.querySelector("a, button") ?? again).focus({ preventScroll: true });
}
