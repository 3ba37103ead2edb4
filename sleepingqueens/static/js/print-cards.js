// The server notes the address that cards were printed with, to warn when it changes.
const form = document.querySelector("[data-print-cards]");
form.querySelector("button").addEventListener("click", () => print());
addEventListener("beforeprint", () => navigator.sendBeacon(location.href, new FormData(form)));
