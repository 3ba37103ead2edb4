// Follows a live view: by event stream where that works, by polling while it does not.
const SILENCE_MS = 25000; // The server sends a heartbeat every 10 s.
const CONNECT_MS = 6000; // It sends the current view at once, unless a proxy holds it back.
const POLL_MS = 2000;
const POLL_TIMEOUT_MS = 8000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10000;

// onMessage(html) may be given the same view twice, or an older one after a newer.
// onStatus(reachable) is called on each change. After onGone() nothing more happens.
export function follow({ stream, poll, onMessage, onStatus = () => {}, onGone = () => {} }) {
  const listening = new AbortController();
  let source = null;
  let polling = null;
  let reachable = null;
  let retryMs = FIRST_RETRY_MS;
  let streamTimer; // The watchdog while a stream is open, the retry while none is.

  function report(status) {
    if (status === reachable) return;
    reachable = status;
    onStatus(status);
  }

  function closeStream() {
    clearTimeout(streamTimer);
    source?.close();
    source = null;
  }

  function openStream() {
    closeStream();
    source = new EventSource(stream);
    source.addEventListener("heartbeat", heard);
    source.addEventListener("message", (event) => {
      heard();
      onMessage(event.data);
    });
    source.addEventListener("error", lost);
    streamTimer = setTimeout(lost, CONNECT_MS);
  }

  function heard() {
    clearTimeout(streamTimer);
    streamTimer = setTimeout(lost, SILENCE_MS);
    retryMs = FIRST_RETRY_MS;
    stopPolling();
    report(true);
  }

  function lost() {
    closeStream();
    // Spread out, so that a whole class does not come back in the same instant.
    streamTimer = setTimeout(openStream, retryMs * (1 + Math.random() / 2));
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
    if (!polling) pollOnce();
  }

  function stopPolling() {
    clearTimeout(polling?.timer);
    polling?.request.abort();
    polling = null;
  }

  async function pollOnce() {
    const request = new AbortController();
    const mine = { request, timer: setTimeout(() => request.abort(), POLL_TIMEOUT_MS) };
    polling = mine;
    const { gone, html } = await ask(poll, request.signal);
    if (polling !== mine) return;
    clearTimeout(mine.timer);
    if (gone) {
      stop();
      onGone();
      return;
    }
    mine.timer = setTimeout(pollOnce, POLL_MS);
    report(html !== undefined);
    if (html) onMessage(html);
  }

  function rest() {
    closeStream();
    stopPolling();
  }

  function reconnect() {
    rest();
    retryMs = FIRST_RETRY_MS;
    // A hidden tab holds no stream: six of them would block the whole site in this browser.
    if (!document.hidden && !listening.signal.aborted) openStream();
  }

  function stop() {
    listening.abort();
    rest();
  }

  const until = { signal: listening.signal };
  document.addEventListener("visibilitychange", reconnect, until);
  window.addEventListener("online", reconnect, until);
  // The poll decides: a server on this same machine is still there with the network off.
  window.addEventListener("offline", () => document.hidden || lost(), until);
  window.addEventListener("pagehide", rest, until);
  window.addEventListener("pageshow", (event) => event.persisted && reconnect(), until);
  reconnect();
  return { reconnect, stop };
}

async function ask(url, signal) {
  try {
    const headers = { "HX-Request": "true" };
    const response = await fetch(url, { headers, signal, cache: "no-store", redirect: "manual" });
    const redirected = response.type === "opaqueredirect" || response.headers.has("HX-Redirect");
    if (redirected || response.status === 403 || response.status === 404) return { gone: true };
    return response.ok ? { html: await response.text() } : {};
  } catch {
    return {};
  }
}
