// Gives each thing sent an id of its own, so that the server counts a repeat once.
let unanswered = null;

// crypto.randomUUID is withheld on plain HTTP.
export const freshId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "post") return;
  const { version, move, question, answer } = detail.parameters;
  const content = JSON.stringify([detail.path, version, move, question, answer]);
  // Sending again what got no reply is the same submission: the first may have arrived.
  if (unanswered?.content !== content) unanswered = { content, id: freshId() };
  detail.parameters.submission = unanswered.id;
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  xhr.addEventListener("load", () => xhr.status < 500 && (unanswered = null));
});
