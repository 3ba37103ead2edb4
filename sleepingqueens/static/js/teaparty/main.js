// The Tea Party table. A number key picks that choice.
import { openTable } from "../table/table.js";
import "./effects.js";

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  document.querySelector(`#card:not([inert]) #choice-${Number(event.key)}`)?.click();
});
openTable();
