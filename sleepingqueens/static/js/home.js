// The rest of a child's home is one tap away.
const more = document.getElementById("more");
const rest = document.getElementById("rest");

more.addEventListener("click", () => {
  rest.hidden = !rest.hidden;
  more.setAttribute("aria-expanded", !rest.hidden);
  if (!rest.hidden) more.scrollIntoView({ block: "start" });
});
