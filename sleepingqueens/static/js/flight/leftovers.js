import { sendLeftovers } from "./outbox.js";

sendLeftovers();
addEventListener("online", () => sendLeftovers());
