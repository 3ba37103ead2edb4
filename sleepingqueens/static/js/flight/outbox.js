// A flight's answers stay on the device, under its id, until the server has acknowledged them.
// They carry the flight's own key, so they reach the child who gave them whoever signs in next.
const PREFIX = "flight:";
const MOST_IN_A_BATCH = 50;
const PATIENCE_MS = 8000;
// The flight is gone or too old, or the batch can never be read.
const HOPELESS = [400, 404, 410, 413];
// Storage can be switched off or full.
const inMemory = new Map();

function read(name) {
  try {
    return inMemory.get(name) ?? JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

function write(name, box) {
  try {
    if (box.answers.length) localStorage.setItem(name, JSON.stringify(box));
    else localStorage.removeItem(name);
    inMemory.delete(name);
  } catch {
    inMemory.set(name, box);
  }
}

export function outboxOf(flight, url, key) {
  const name = PREFIX + flight;
  const waiting = () => read(name)?.answers ?? [];
  const keep = (answers) => write(name, { url, key, answers });
  const forget = (ids) => keep(waiting().filter(({ id }) => !ids.includes(id)));

  // Gives the reply, or null if there was none. Only a page that says what it holds is told more.
  async function send(held = "") {
    const batch = waiting().slice(0, MOST_IN_A_BATCH);
    const answers = JSON.stringify(batch.map(({ at, right, ...rest }) => ({ ...rest, ago: Math.max(Date.now() - at, 0) })));
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    try {
      const headers = JSON.parse(document.body.getAttribute("hx-headers"));
      const body = new URLSearchParams({ key, held, answers });
      const response = await fetch(url, { method: "POST", headers, body, signal: patience.signal });
      if (!response.ok && !HOPELESS.includes(response.status)) return response.status === 403 ? {} : null;
      const reply = response.ok ? await response.json() : {};
      forget(batch.map(({ id }) => id));
      return reply;
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  return { waiting, forget, send, add: (answer) => keep([...waiting(), { ...answer, at: Date.now() }]) };
}

// Hands in what earlier flights left on this device. What cannot be sent waits for the next page.
export async function sendLeftovers(but) {
  let names = [];
  try {
    names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + but);
  } catch {
    // Nothing was kept.
  }
  for (const name of names) {
    const { url, key } = read(name) ?? {};
    const outbox = outboxOf(name.slice(PREFIX.length), url, key);
    for (let before = Infinity; outbox.waiting().length && outbox.waiting().length < before; ) {
      before = outbox.waiting().length;
      await outbox.send();
    }
  }
}
