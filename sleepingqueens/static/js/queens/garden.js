// Tells the style sheet how much room is left for the garden. Container units need Safari 16.
const table = document.getElementById("table");
// An element of its own, since the garden is replaced as the game goes on.
const room = table.appendChild(Object.assign(document.createElement("div"), { id: "garden-room" }));

function measure() {
  table.style.setProperty("--room-width", `${room.offsetWidth}px`);
  table.style.setProperty("--room-height", `${room.offsetHeight}px`);
}

new ResizeObserver(measure).observe(room);
measure();
