// Choices such as the pace of play. A child's go with them; anybody else's stay on this device.
const DEFAULTS = { pace: "normal", sound: "on", reading: "asked", ghost: "off" };
const children = JSON.parse(document.getElementById("preferences")?.textContent ?? "[]");
const onDevice = {};

// At a shared table, whoever holds the device.
function childFor(name) {
  const seat = document.querySelector("#holder [data-holder]")?.dataset.holder;
  const child = seat ? children.find((each) => String(each.seat) === seat) : children[0];
  return name in DEFAULTS ? child : undefined;
}

function stored(name) {
  try {
    return onDevice[name] ?? localStorage.getItem(name);
  } catch {
    return null; // Storage can be switched off.
  }
}

export function preference(name) {
  const child = childFor(name);
  if (child?.[name]) return child[name];
  if (name === "reading" && child?.early) return preference("sound") === "on" ? "always" : "asked";
  return stored(name) ?? DEFAULTS[name];
}

export function prefer(name, value) {
  const child = childFor(name);
  if (child) {
    child[name] = value;
    const headers = JSON.parse(document.body.getAttribute("hx-headers"));
    const body = new URLSearchParams({ [name]: value });
    // If it does not arrive, the choice lasts until the page is left.
    fetch(`/castle/${child.child}/preferences/`, { method: "POST", headers, body }).catch(() => {});
    return;
  }
  onDevice[name] = value;
  try {
    localStorage.setItem(name, value);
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
  document.addEventListener("click", ({ target }) => target.closest("[data-opens]") && show());
  show();
}
