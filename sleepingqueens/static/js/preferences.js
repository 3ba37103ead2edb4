// Choices that belong to this device, such as the pace of play.
const DEFAULTS = { pace: "normal", sound: "on", reading: "asked", ghost: "off" };
const forEarlyReader = Boolean(document.querySelector("meta[name=early-reader]"));
const chosen = {};

// An older child who turns the voice off must not silence it for a younger one.
const keyOf = (name) => (name === "reading" && forEarlyReader ? "early-reading" : name);

function usual(name) {
  const readsAloud = name === "reading" && forEarlyReader && preference("sound") === "on";
  return readsAloud ? "always" : DEFAULTS[name];
}

export function preference(name) {
  try {
    return chosen[name] ?? localStorage.getItem(keyOf(name)) ?? usual(name);
  } catch {
    return usual(name); // Storage can be switched off.
  }
}

export function prefer(name, value) {
  chosen[name] = value;
  try {
    localStorage.setItem(keyOf(name), value);
  } catch {
    // The choice then lasts until the page is left.
  }
}

// Radio buttons named after a preference show it and set it.
export function bindPreferences(form) {
  const show = () => {
    for (const input of form.querySelectorAll("input[type=radio]")) {
      input.checked = preference(input.name) === input.value;
    }
  };
  form.addEventListener("change", ({ target }) => {
    prefer(target.name, target.value);
    show();
  });
  show();
}
