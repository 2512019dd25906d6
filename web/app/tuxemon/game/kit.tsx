import type { GameLink } from "../../../lib/tuxemon/game/link.js";
import type { Kit } from "../../views/kit.js";

export type GameKit = Kit<GameLink>;
