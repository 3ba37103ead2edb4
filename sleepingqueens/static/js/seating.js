// Setting the table: a tap on a face gives it a seat, and a tap on a seat clears it.
const form = document.getElementById("seating");
const chairs = document.getElementById("chairs");
const picks = [...form.querySelectorAll("[data-seat]")];

function refresh() {
  const seated = [...chairs.querySelectorAll("input")].map((input) => input.value);
  const full = seated.length >= Number(form.dataset.most);
  for (const pick of picks) {
    const taken = "unique" in pick.dataset && seated.includes(pick.dataset.seat);
    // Not `disabled`, which would drop the keyboard's place.
    pick.setAttribute("aria-disabled", String(full || taken));
  }
  const enough = seated.length >= Number(form.dataset.least);
  document.getElementById("deal").disabled = !enough || !chairs.querySelector("[data-here]");
}

for (const pick of picks) {
  pick.addEventListener("click", () => {
    if (pick.getAttribute("aria-disabled") === "true") return;
    chairs.append(pick.querySelector("template").content.cloneNode(true));
    refresh();
  });
}

chairs.addEventListener("click", (event) => {
  const chair = event.target.closest("button")?.closest(".chair");
  if (!chair) return;
  const key = chair.querySelector("input").value;
  chair.remove();
  refresh();
  picks.find((pick) => pick.dataset.seat === key).focus({ preventScroll: true });
});

refresh();
