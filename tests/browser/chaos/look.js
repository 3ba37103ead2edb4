// What a player sees, once the page has caught up with `version`. With `turn`, once it asks something of them.
({ version, turn }) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const has = (selector) => all(selector).length > 0;
  const text = (selector) => all(selector)[0]?.textContent.trim() ?? "";
  if (!has("#table:not([data-sending], [hidden])") || document.readyState !== "complete") return null;
  const offers = {
    notice: "#dismiss",
    over: ".celebration",
    cover: "#lift",
    question: "#asked:not([data-early]) form, #prompt [data-when=owed]:not([hidden])",
    check: "#says-true",
    choices: "#choice-1",
    told: "#carry-on",
    draw: "#draw:enabled",
    defend: "#prompt[data-can=defend]",
    wake: "#prompt[data-can=wake]",
    turn: "#prompt[data-can=turn]",
    ...(turn ? {} : { waiting_question: "#asked form", may_practise: "#practise", nothing: "#table" }),
  };
  const asked = Object.keys(offers).find((name) => has(offers[name]));
  const isCurrent = !has("#table[data-playing]") && all("#frame")[0].dataset.version === String(version);
  if (!asked || (asked !== "notice" && !isCurrent)) return null;
  return {
    asked,
    version,
    holder: text("#holder"),
    seats: all("#frame")[0].dataset.seats,
    hand: all("#hand button").map((card) => card.dataset.card),
    signs: all("[data-sign]").map((sign) => sign.dataset.sign).filter((sign) => sign !== "="),
    aims: all("[data-aim]:not([data-why-not])").map((aim) => [aim.parentElement.dataset.when, aim.dataset.aim]),
    asleep: all(".bed.asleep").map((bed) => Number(bed.dataset.place)),
    empty: all(".bed:not(.asleep)").map((bed) => Number(bed.dataset.place)),
    picked: has("#hand [aria-pressed=true]"),
    block: has("#block"),
    choices: all("button.choice").length,
    question: all(":is(#asked, #dock) [name=question]")[0]?.value,
    typed: text(":is(#asked, #dock) output"),
    equation: text("#asked .tried"),
  };
}
