// Counts the time in which the child could have been answering.
let total = 0;
let since = null;
let held = true;

function review() {
  const now = performance.now();
  if (since !== null) total += now - since;
  since = held || document.hidden ? null : now;
}

export function holdTime(holding) {
  held = holding;
  review();
}

export function sinceLastAnswer() {
  review();
  return Math.round(total);
}

export function lap() {
  const spent = sinceLastAnswer();
  total = 0;
  return spent;
}

document.addEventListener("visibilitychange", review);
