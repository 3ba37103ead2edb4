// Time at the table. The server keeps the deadline; pages only ask it to look, and report taps.
const REPORT_TAPS_MS = 5000;
const GO_ON_MS = 8000;
let deadlineTimer;
let goOnTimer;
let hasDeadline = false;
let lastReport = 0;
let post;

export function watchDeadline(secondsLeft) {
  clearTimeout(deadlineTimer);
  hasDeadline = Boolean(secondsLeft);
  // Spread out, so that the pages at one table do not all ask at once.
  const ms = Math.max(secondsLeft, 0) * 1000 + 300 + Math.random() * 700;
  if (hasDeadline) deadlineTimer = setTimeout(post, ms, "deadline");
}

// A hosted game leads back to its host by itself.
export function goOnSoon() {
  const link = document.getElementById("go-on");
  if (link && !goOnTimer) goOnTimer = setTimeout(() => location.assign(link.href), GO_ON_MS);
}

export function startClock(postQuietly) {
  post = postQuietly;
  for (const gesture of ["pointerdown", "keydown"]) {
    document.addEventListener(gesture, ({ target }) => {
      const waitedFor = document.querySelector("#prompt:not([data-can='']), #asked:not([data-early]) .sheet");
      if (!hasDeadline || !waitedFor || target.closest("#interruption")) return;
      if (Date.now() - lastReport < REPORT_TAPS_MS) return;
      lastReport = Date.now();
      post("here");
    });
  }
}
