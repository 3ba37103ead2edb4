// Makes a double tap, and a form sent twice, count once. It runs on every page, before it is drawn.
(() => {
  const DOUBLE_TAP_MS = 800;
  // How far a finger strays between two taps, and how far beyond the edge of what it tapped.
  const STRAY_PX = 60;
  const EDGE_PX = 8;
  const CONTROLS = "a, button, summary, label, [type=checkbox]";

  // Both of these outlast the page, since a tap may lead to another.
  function kept(name) {
    try {
      return JSON.parse(sessionStorage.getItem(name));
    } catch {
      return null;
    }
  }

  function keep(name, value) {
    try {
      sessionStorage.setItem(name, JSON.stringify(value));
    } catch {
      // Without storage, each page fends for itself.
    }
  }

  // An unseen patch lies over the tapped spot for a moment. Anywhere else, taps work at once.
  const shield = document.createElement("div");
  shield.id = "tap-shield";
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // Keeps the focus.
  shield.addEventListener("click", (event) => event.stopPropagation());
  let timer;

  function raise({ left, top, right, bottom, at }) {
    const ms = at + DOUBLE_TAP_MS - Date.now();
    if (ms <= 0 || ms > DOUBLE_TAP_MS || right <= left || bottom <= top) return;
    shield.style.cssText = `position: fixed; z-index: 2147483647; margin: 0; left: ${left}px; top: ${top}px;
      width: ${right - left}px; height: ${bottom - top}px;
      touch-action: manipulation; -webkit-tap-highlight-color: transparent`;
    // Nothing outside a modal dialog can lie over it.
    (document.querySelector("dialog[open]") ?? document.documentElement).append(shield);
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), ms);
  }

  function onTap({ target, detail: taps, clientX: x, clientY: y }) {
    const control = taps > 0 && target.closest?.(CONTROLS);
    if (!control || control.closest("[data-repeats]")) return;
    const box = control.getBoundingClientRect();
    const spot = {
      left: Math.max(x - STRAY_PX, box.left - EDGE_PX),
      top: Math.max(y - STRAY_PX, box.top - EDGE_PX),
      right: Math.min(x + STRAY_PX, box.right + EDGE_PX),
      bottom: Math.min(y + STRAY_PX, box.bottom + EDGE_PX),
      at: Date.now(),
    };
    // A label passes its click on to its box, which may be somewhere else.
    if (spot.left > x || spot.right < x || spot.top > y || spot.bottom < y) return;
    keep("last-tap", spot);
    raise(spot);
    // The tap may be about to open or close a dialog.
    setTimeout(() => shield.parentNode && raise(spot));
  }

  function onPress({ target }) {
    if (target === shield) return;
    shield.remove();
    keep("last-tap", null);
  }

  addEventListener("click", onTap, true);
  addEventListener("pointerdown", onPress, true);
  addEventListener("keydown", onPress, true);
  addEventListener("pageshow", ({ persisted }) => persisted && kept("last-tap") && raise(kept("last-tap")));
  if (kept("last-tap")) raise(kept("last-tap"));

  // A held Enter would press each button that takes the focus.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.closest?.("a, button")) event.preventDefault();
  });

  // Forms share an id until a reply arrives, so going back from a browser's error page keeps it.
  const freshId = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const wentBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (!wentBack || !kept("form-id")) keep("form-id", freshId);
  addEventListener("formdata", ({ target: form, formData }) => {
    if (form.matches("[method=post]")) formData.set("sent_as", kept("form-id") ?? freshId);
  });
})();
