import packed from "virtual:go-dex";
import * as is from "../schema.js";
import { attackCall } from "./attack.js";
import { type Core, loadLightCore } from "./core.js";
import { openDex } from "./dex.js";
import { type Context, contextOf, statsOf, typeSchema, typesSchema } from "./input.js";
import { findIvsCall } from "./iv-search.js";
import { rankCall } from "./league.js";
import { isAllowedIn } from "./leagues.js";
import { learnsetOf } from "./learnsets.js";
import { evolutionsOf, growthOf, profileOf } from "./monster.js";
import { bestMovesCall } from "./moves.js";
import type { PackedDex } from "./packed-dex.js";
import { leagueCostCall, powerUpCostCall } from "./power-up.js";
import { standingsCall } from "./standings.js";
import type { LightGoRules } from "./types.js";

const matchup = is.record({ attack: is.list(typeSchema, 1, 1), defence: typesSchema });

export async function openContext<Started extends Core>(
  start: () => Promise<Started>,
  options: Record<string, never>,
): Promise<Context & { core: Started }> {
  is.parse(is.record({}), options);
  const core = await start();
  const dex = openDex(packed as PackedDex);
  return { ...contextOf(core, dex), core };
}

export function lightGoRules(context: Context): LightGoRules {
  const { core, dex } = context;
  const ofSpecies = is.record({ species: context.species });
  const entry = is.record({ league: is.entryOf(dex.leagues), species: context.species });
  return {
    name: "go",
    dex,
    stats: (monster) => statsOf(core, is.parse(context.monster, monster)),
    profile: (monster) => profileOf(context, is.parse(context.monster, monster)),
    growth: (monster) => growthOf(context, is.parse(context.monster, monster)),
    evolutions: (monster) => evolutionsOf(context, is.parse(context.monster, monster)),
    learnset: (species) => learnsetOf(dex, is.parse(ofSpecies, { species }).species),
    bestMoves: bestMovesCall(context),
    allowedIn(league, species) {
      const given = is.parse(entry, { league, species });
      return isAllowedIn(given.league, given.species);
    },
    rank: rankCall(context),
    findIvs: findIvsCall(context),
    powerUpCost: powerUpCostCall(context),
    leagueCost: leagueCostCall(context),
    standings: standingsCall(context),
    effectiveness(attack, defence) {
      const types = is.parse(matchup, { attack, defence });
      return core.effectiveness(types.attack[0] ?? "none", types.defence[0] ?? "none", types.defence[1] ?? "none");
    },
    attack: attackCall(context),
  };
}

export const open = async (options: Record<string, never> = {}): Promise<LightGoRules> =>
  lightGoRules(await openContext(loadLightCore, options));
