// What the player has tapped so far: one power card, or numbers and signs in order.
// A pick is { slot, code } for a card and { sign, text } for a sign.
const MOST_PICKS = 11;
let picks = [];
let aimedAt = null;

const isCard = (pick) => "slot" in pick;
const isNumber = (pick) => isCard(pick) && /^\d+$/.test(pick.code);
const power = () => picks.find((pick) => isCard(pick) && !isNumber(pick));

export const isPicked = (slot) => picks.some((pick) => pick.slot === slot);
export const target = () => aimedAt;
export const aimAt = (queen) => (aimedAt = queen);
export const codes = () => picks.filter(isCard).map((pick) => pick.code);
export const tokens = () => picks.map((pick) => pick.sign ?? Number(pick.code));

export function clear() {
  picks = [];
  aimedAt = null;
}

export function undo() {
  picks.pop();
  aimedAt = null;
}

// After a miss the question stays, to be given another answer.
export function takeBackAnswer() {
  while (picks.length && isCard(picks.at(-1))) picks.pop();
}

export function tapCard(slot, code) {
  const again = isPicked(slot);
  const pick = { slot, code };
  if (power() || !isNumber(pick)) clear();
  if (again) picks = picks.filter((each) => each.slot !== slot);
  else picks.push(pick);
}

// A sign tapped straight after another takes its place.
export function tapSign(sign, text) {
  if (power() || !picks.length) return;
  if (!isCard(picks.at(-1))) picks.pop();
  if (picks.length < MOST_PICKS) picks.push({ sign, text });
}

// Finds the picked cards again in a hand that has changed, and gives up if one has gone.
export function followHand(hand) {
  if (picks.filter(isCard).every((pick) => hand[pick.slot] === pick.code)) return;
  const free = [...hand];
  for (const pick of picks.filter(isCard)) {
    pick.slot = free.indexOf(pick.code);
    if (pick.slot < 0) return clear();
    free[pick.slot] = null;
  }
}

// The word that the page's data-when attributes go by.
export function mode() {
  if (!picks.length) return "nothing";
  if (power()) return aimedAt ? "bed" : power().code;
  if (picks.every(isCard)) return picks.length === 1 ? "number" : "numbers";
  return picks.some((pick) => pick.sign === "=") && isCard(picks.at(-1)) ? "finished" : "equation";
}

export function lineText(joined) {
  if (power()) return "";
  const glue = (index) => {
    if (index === 0) return "";
    if (!isCard(picks[index]) || !isCard(picks[index - 1])) return " ";
    return joined ? "" : "\u2002";
  };
  return picks.map((pick, index) => glue(index) + (pick.text ?? pick.code)).join("");
}
