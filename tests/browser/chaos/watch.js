// Runs in every page of a chaos run. What it reports fails the test as a script error.
({ names, shared }) => {
  localStorage.setItem("pace", "fast");
  // Moves are really played out, but quickly. Longer waits, such as a stream's watchdog, are left alone.
  const later = window.setTimeout;
  window.setTimeout = (action, ms, ...rest) => later(action, ms <= 1000 ? ms / 20 : ms, ...rest);
  if (!shared) return;

  // A hand may show only between a tap on its own cover and the next time that no hand shows.
  let cover = "";
  let showing = false;
  addEventListener("click", ({ target }) => target.closest("#lift") && (cover = target.closest(".sheet").textContent), true);
  new MutationObserver(() => {
    const hand = document.querySelector("#hand [data-card]")?.closest("#hand");
    if (showing && !hand) cover = "";
    showing = Boolean(hand);
    const owner = hand && names[hand.dataset.seat];
    if (hand && !cover.includes(owner)) reportError(new Error(`${owner}'s hand is shown without its cover`));
  }).observe(document, { subtree: true, childList: true });
}
