// Times a question only if it was in view without a break from its first showing.
const STORE = "questions-seen";
const REMEMBERED = 20;

let current = { question: undefined, since: null };
let seen = [];

// Kept in storage, so that thinking and then reloading is not a quick answer.
function isFirstShowing(question) {
  try {
    seen = [...new Set([...JSON.parse(localStorage.getItem(STORE) ?? "[]"), ...seen])];
    if (seen.includes(question)) return false;
    seen = [...seen, question].slice(-REMEMBERED);
    localStorage.setItem(STORE, JSON.stringify(seen));
    return true;
  } catch {
    return false;
  }
}

/** Says which question is in view now, if any. */
export function watch(question) {
  if (question === current.question) return;
  current = { question, since: question && isFirstShowing(question) ? performance.now() : null };
}

/** Milliseconds in view, or null where that cannot be known. */
export function elapsed(question) {
  return question === current.question && current.since !== null ? Math.round(performance.now() - current.since) : null;
}

/** Something else has the child's attention. */
export function distracted() {
  current.since = null;
}

addEventListener("blur", distracted);
