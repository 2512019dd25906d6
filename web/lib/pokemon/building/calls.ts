import type { Context } from "../context.js";
import type { WholeCore } from "../core.js";
import type { BuildingCalls } from "../types.js";
import { teamGrid } from "./grid.js";
import { speedTiers } from "./speed.js";
import { findSpread } from "./spread.js";

export const buildingCalls = (context: Context<WholeCore>): BuildingCalls => ({
  teamGrid: (input) => teamGrid(context, input),
  speedTiers: (input) => speedTiers(context, input),
  findSpread: (input) => findSpread(context, input),
});
