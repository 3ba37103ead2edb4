// Shows people arriving. Once the wait is over, the room's own address says where to go.
import { follow } from "./live.js";

const room = document.getElementById("room");
const moveOn = () => location.replace(room.dataset.poll);
let expiry;

function onMessage(html) {
  const message = document.createElement("template");
  message.innerHTML = html;
  const seats = message.content.firstElementChild;
  if (!seats || !("waiting" in seats.dataset)) return moveOn();
  clearTimeout(expiry);
  expiry = setTimeout(moveOn, seats.dataset.secondsLeft * 1000);
  if (Number(seats.dataset.revision) > Number(room.firstElementChild.dataset.revision)) {
    room.replaceChildren(seats);
  }
}

follow({
  stream: room.dataset.stream,
  poll: room.dataset.poll,
  onMessage,
  onStatus: (reachable) => (document.getElementById("offline").hidden = reachable),
  onGone: () => location.replace("/"),
});
