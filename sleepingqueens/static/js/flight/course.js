// Where the flight stands: what the server last said, and the answers that it has not yet heard.
// lessons/maths/course.py keeps the same rules. A missed question returns as its negative.
const items = new Map();

export const itemOf = (number) => items.get(Math.abs(number));
export const highestHeld = () => Math.max(0, ...items.keys());

export function hold(snapshot) {
  for (const [number, item] of Object.entries(snapshot.items)) items.set(Number(number), item);
}

export function standing(snapshot, unheard) {
  const { legs } = snapshot;
  const done = new Set(snapshot.done);
  const turns = { ...snapshot.turns };
  let queue = snapshot.queue.filter(itemOf);
  let { flown, stars, seconds } = snapshot;

  for (const { item, turn, right, helped, copied, given, spent } of unheard) {
    const isQuestion = given.length === 1;
    turns[item] = turn;
    if (isQuestion) seconds += spent / 1000;
    if (!right || done.has(item)) continue;
    done.add(item);
    if (isQuestion ? !helped : !copied) stars += 1;
    if (!isQuestion) continue;
    flown = Math.min(flown + 1, legs.at(-1).ends);
    queue = queue.filter((each) => each !== item);
    if (item > 0 && helped && itemOf(item)) {
      const other = queue.findIndex((each) => itemOf(each).operation === itemOf(item).operation);
      queue.splice(other + 1, 0, -item);
    }
  }

  const leg = legs.find(({ tower }) => !done.has(tower));
  const fits = (number) => !done.has(number) && itemOf(number)?.operation === leg.operation && "answer" in itemOf(number);
  // With the queue empty and no network, earlier questions are asked once more.
  const spare = () => [...done].map((number) => -number).find((number) => number < 0 && fits(number));
  const atTower = Boolean(leg) && flown >= leg.ends;
  const next = leg && (atTower ? leg.tower : (queue.find(fits) ?? spare()));
  const stillFits = (number) => Boolean(leg) && (atTower ? number === leg.tower : fits(number));
  return { legs, leg, done, turns, flown, stars, seconds, atTower, next, stillFits, queued: leg ? queue.filter(fits).length : 0 };
}
