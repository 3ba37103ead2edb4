// Three taps fill three slots, and the third sends them.
const form = document.querySelector("[data-pictures]");
const slots = [...form.querySelectorAll("[data-slot]")];
const buttons = [...form.querySelectorAll("[data-picture]")];
let chosen = [];

function choose(next) {
  if (chosen.length === slots.length) return;
  chosen = next;
  for (const button of buttons) button.setAttribute("aria-pressed", chosen.includes(button));
  slots.forEach((slot, place) => slot.replaceChildren(...contents(chosen[place])));
  if (chosen.length === slots.length) form.submit();
}

function contents(button) {
  if (!button) return [];
  const input = Object.assign(document.createElement("input"), { type: "hidden", name: "picture", value: button.value });
  return [button.querySelector("svg").cloneNode(true), input];
}

for (const button of buttons) {
  // A double tap counts once.
  button.addEventListener("click", () => chosen.includes(button) || choose([...chosen, button]));
}
form.querySelector("[data-undo]")?.addEventListener("click", () => choose(chosen.slice(0, -1)));
addEventListener("pageshow", (event) => event.persisted && location.reload());
