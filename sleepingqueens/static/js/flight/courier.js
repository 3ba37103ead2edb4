// Decides when the outbox is sent: a few answers at a time, one batch at once, until it is heard.
const BATCH = 8;
const LONGEST_WAIT_MS = 25000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 4000;

export function courierFor(outbox, { held, onReply, onStatus }) {
  let timer = null;
  let sending = null;
  let retryMs = 0;
  let again = false;

  async function deliver() {
    const reply = await outbox.send(held());
    sending = null;
    onStatus(Boolean(reply) || !retryMs);
    if (!reply) {
      retryMs = Math.min(Math.max(retryMs * 2, FIRST_RETRY_MS), LAST_RETRY_MS);
      // Spread out, so that a whole class does not come back in the same instant.
      timer = setTimeout(now, retryMs * (1 + Math.random() / 2));
      return;
    }
    const wanted = again;
    retryMs = 0;
    again = false;
    if (onReply(reply) !== false && outbox.waiting().length) soon(wanted);
  }

  function now() {
    clearTimeout(timer);
    timer = null;
    sending ??= deliver();
    return sending;
  }

  function soon(urgent = false) {
    if (sending || retryMs) again ||= urgent;
    else if (urgent || outbox.waiting().length >= BATCH) now();
    else timer ??= setTimeout(now, LONGEST_WAIT_MS);
  }

  addEventListener("online", () => outbox.waiting().length && now());
  document.addEventListener("visibilitychange", () => outbox.waiting().length && now());
  return { soon, now };
}
