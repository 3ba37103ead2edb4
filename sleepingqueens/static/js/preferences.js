// Choices that belong to this device, such as the pace of play.
const DEFAULTS = { pace: "normal", sound: "on", reading: "asked" };
const chosen = {};

export function preference(name) {
  try {
    return chosen[name] ?? localStorage.getItem(name) ?? DEFAULTS[name];
  } catch {
    return DEFAULTS[name]; // Storage can be switched off.
  }
}

export function prefer(name, value) {
  chosen[name] = value;
  try {
    localStorage.setItem(name, value);
  } catch {
    // The choice then lasts until the page is left.
  }
}

// Radio buttons named after a preference show it and set it.
export function bindPreferences(form) {
  for (const input of form.querySelectorAll("input[type=radio]")) {
    input.checked = preference(input.name) === input.value;
  }
  form.addEventListener("change", ({ target }) => prefer(target.name, target.value));
}
