import { assumeSchema } from "../../attack-result.js";
import { unwrap } from "../../core.js";
import { within } from "../../input-error.js";
import { noted, type Remark } from "../../remarks.js";
import * as is from "../../schema.js";
import { attackResultOf } from "../attack.js";
import type { Context } from "../context.js";
import type { WholeCore } from "../core.js";
import { encodeField, encodeMonster, encodeMove, encodeRules } from "../encoder.js";
import type { Monster } from "../input.js";
import type { SpreadInput } from "../types.js";
import { type Nature, natures, stats, trainingIn } from "../vocabulary.js";
import { buildingLimits, goalKinds } from "./limits.js";
import { buildingNotes, seenByFoe, soundMonster } from "./shared.js";
import type { SpreadResult } from "./types.js";

const neutral = natures.find("serious") as Nature;

/** Its own nature, then those that lower the attacking stat that it uses less, then one that lowers nothing. */
function naturesFor({ nature, moves = [], species }: Monster): Nature[] {
  const count = (category: string): number => moves.filter((move) => move.category === category).length;
  const leaning = count("physical") - count("special") || species.baseStats.atk - species.baseStats.spa;
  const spared = leaning > 0 ? "spa" : "atk";
  const others = natures.all.filter(({ raised, lowered }) => raised !== lowered);
  return [...new Set([nature ?? neutral, ...others.filter(({ lowered }) => lowered === spared), neutral, ...others])];
}

export function findSpread(context: Context<WholeCore>, input: SpreadInput): SpreadResult {
  const { core, edition, dex, schemas } = context;
  const isFullyTrained = dex.generation <= 2;
  const { perStat, total } = trainingIn(dex);
  const sound = soundMonster(context);
  const goalSchema = is.record({
    goal: is.oneOf(goalKinds),
    foe: sound,
    move: is.optional(schemas.move),
    uses: is.orElse(is.whole(1, 10), 1),
    chance: is.orElse(is.share(), 1),
    field: is.orElse(schemas.field, {}),
    assume: assumeSchema,
  });
  const schema = is.record({
    monster: sound,
    goals: is.list(goalSchema, buildingLimits.goals),
    natures: is.optional(is.list(is.entryOf(natures), natures.all.length, 1)),
    atLeast: is.orElse(is.table(stats, is.whole(0, perStat), 0), {}),
  });
  const { monster, atLeast, ...asked } = is.parse(schema, input);
  const offered = isFullyTrained ? [neutral] : (asked.natures ?? naturesFor(monster));
  const withMove = is.record({ move: schemas.move });
  const goals = asked.goals.map(({ move, ...goal }, place) => {
    // Speed takes no notice of its move, and any other goal is refused for the lack of one.
    const standIn = goal.goal === "outspeed" ? { move: { power: 1 } } : {};
    return { ...goal, move: move ?? within(`goals.${place}`, () => is.parse(withMove, standIn)).move };
  });

  const { spread, clash, alone, isComplete } = unwrap(
    core.findSpread({
      rules: encodeRules(edition),
      monster: encodeMonster(monster),
      goals: goals.map(({ goal, foe, move, field, ...rest }) => ({
        ...rest,
        aim: goal,
        foe: encodeMonster(foe),
        move: encodeMove(move),
        field: encodeField(field),
      })),
      natures: offered,
      least: atLeast,
    }),
  );

  const nature = offered[spread?.nature ?? 0] as Nature;
  const own = spread ? { ...monster, nature, evs: spread.evs } : monster;
  const remarks = goals.flatMap(({ goal, foe, move, field, assume }): Remark[] => {
    if (goal === "outspeed") return [];
    const sides =
      goal === "survive"
        ? { attacker: foe, defender: own, field: seenByFoe(field) }
        : { attacker: own, defender: foe, field };
    return attackResultOf(context, { ...sides, move, assume }).remarks;
  });
  return {
    spread: spread
      ? {
          nature: nature.name,
          evs: spread.evs,
          stats: spread.stats,
          left: total - spread.total,
          chances: [...spread.chances],
        }
      : null,
    clash: [...clash],
    alone: alone.map((evs) => evs ?? null),
    ...noted(isFullyTrained && buildingNotes.fullyTrained(), !isComplete && buildingNotes.searchCutShort(), ...remarks),
  };
}
