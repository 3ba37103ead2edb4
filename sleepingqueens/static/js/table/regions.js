// Swaps only the regions whose HTML changed, so that work in progress elsewhere is left alone.
const received = new Map();
let lastFocusedId = "";

document.addEventListener("focusin", ({ target }) => {
  if (!target.closest(".sheet, #caption")) lastFocusedId = target.id;
});

export function remember(root) {
  for (const region of root.querySelectorAll("[data-region]")) received.set(region.id, region.outerHTML);
}

// For an element that an effect has altered: its region must be drawn afresh.
export function forget(element) {
  received.delete(element.closest("[data-region]")?.id);
}

export const forgetAll = () => received.clear();

export function swapRegions(frame, selector) {
  for (const region of frame.querySelectorAll(selector)) {
    const html = region.outerHTML;
    if (received.get(region.id) === html) continue;
    received.set(region.id, html);
    htmx.swap(document.getElementById(region.id), html, { swapStyle: "outerHTML", settleDelay: 0 });
  }
}

// Takes down a sheet that is done with, without yet putting up the one that follows.
export function closeChanged(frame, selector) {
  for (const region of frame.querySelectorAll(selector)) {
    if (received.get(region.id) !== region.outerHTML) close(document.getElementById(region.id));
  }
}

export function close(region) {
  received.delete(region.id);
  region.replaceChildren();
}

const usable = (element) => element && !element.disabled && !element.closest("[inert]") && element.getClientRects().length > 0;

// Keeps the keyboard where the player can go on: in a sheet if one is up, else where it was.
export function keepFocus() {
  const sheet = [...document.querySelectorAll(".sheet")].at(-1);
  for (const region of document.querySelectorAll("#frame > :not(dialog, #interruption)")) {
    region.inert = Boolean(sheet) && !region.contains(sheet);
  }
  if (document.querySelector("dialog[open]")) return;
  const focused = document.activeElement;
  const asked = [...(sheet ?? document).querySelectorAll("[data-focus]")].find(usable);
  const lost = focused === document.body || !usable(focused) || (sheet && !sheet.contains(focused));
  if (!lost && !(asked && focused.closest("#hand, #prompt"))) return;
  const fallbacks = [document.getElementById(lastFocusedId), document.getElementById("prompt")];
  [asked, ...fallbacks].find(usable)?.focus({ preventScroll: true });
}
