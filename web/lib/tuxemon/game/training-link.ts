import type { ViewLink } from "../../link/battle.js";
import type { GameMonster, GameRules } from "./types.js";

export const trainingLink: ViewLink<GameRules, GameMonster> = { keys: {}, defaults: {}, checks: [] };
