// Sends what a child does, with an id of its own, until the server has answered.
// A resend gets the first reply again, so a lost one costs only a moment.
const FIRST_WAIT_MS = 5000;
const LATER_WAIT_MS = 15000;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 3000;
// A proxy that lost the server cannot say whether it had the request.
const UNANSWERED = [502, 504];

// crypto.randomUUID is withheld on plain HTTP.
export const freshId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

async function tryOnce(path, request, ms) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ms);
  try {
    const response = await fetch(path, { ...request, method: "POST", signal: patience.signal });
    return UNANSWERED.includes(response.status) ? null : { status: response.status, html: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

async function untilAnswered(path, request, onStatus) {
  let reply = await tryOnce(path, request, FIRST_WAIT_MS);
  let complained = false;
  for (let ms = FIRST_RETRY_MS; !reply; ms = Math.min(ms * 2, LAST_RETRY_MS)) {
    // Spread out, so that a whole class does not come back in the same instant.
    await new Promise((done) => setTimeout(done, ms * (1 + Math.random() / 2)));
    reply = await tryOnce(path, request, LATER_WAIT_MS);
    complained ||= !reply;
    if (complained) onStatus(Boolean(reply));
  }
  return reply;
}

// Takes over htmx's posts from within `root`, which has [data-sending] until all are answered.
// shown() names what is on the screen. onReply({ status, html }) is called once for each, in order.
// onStatus(reachable) tells of a long wait.
export function deliverPosts(root, { shown = () => "", onSend = () => {}, onReply, onStatus }) {
  const unanswered = new Set();
  let queue = Promise.resolve();

  root.addEventListener("htmx:configRequest", (event) => {
    const { verb, path, headers, formData, elt: source } = event.detail;
    if (verb !== "post") return;
    event.preventDefault();
    // One thing from each screen. The stream may bring the next screen before the reply comes.
    const screen = source.dataset.question ?? shown();
    if (unanswered.has(screen)) return;
    unanswered.add(screen);
    root.dataset.sending = source.dataset.sending = "";
    formData.set("submission", freshId());
    const request = { headers: Object.entries(headers).filter(([, value]) => value), body: new URLSearchParams(formData) };
    onSend();
    queue = queue
      .then(() => untilAnswered(path, request, onStatus))
      .then((reply) => {
        unanswered.delete(screen);
        delete source.dataset.sending;
        root.toggleAttribute("data-sending", unanswered.size > 0);
        onReply(reply);
      })
      .catch(reportError);
  });
}
