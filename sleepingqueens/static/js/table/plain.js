// For a game with no script of its own: its buttons carry their moves as `data-move`.
import { openTable } from "./table.js";

openTable();
