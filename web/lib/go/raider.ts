import type { RaidOutlook } from "#core/go";
import { unwrap } from "../core.js";
import { noted } from "../remarks.js";
import { fighterOf } from "./attack.js";
import type { Monster } from "./input.js";
import { type Learnt, learntBy } from "./learnsets.js";
import { candidatesOf, coreMove, moveNotes } from "./moves.js";
import { monsterNotes } from "./notes.js";
import type { RaidContext, Setting } from "./raid-boss.js";
import { raidRemarks } from "./raid-notes.js";
import type { GoRaider, GoRaidMove, GoRaidMoveset, GoRaidOutlook } from "./raid-types.js";

export const outlookOf = (outlook: RaidOutlook): GoRaidOutlook => ({ ...outlook, trainers: outlook.trainers ?? null });

function choicesOf(context: RaidContext, monster: Monster, eliteMoves: boolean): Learnt[] {
  if (!monster.moves) return candidatesOf(context, monster, eliteMoves);
  const learnt = learntBy(context.dex, monster.species);
  return monster.moves.map((move) => learnt.find((each) => each.move === move) ?? { move });
}

function moveOf({ move: { slug, name, type }, mark }: Learnt, damage: number): GoRaidMove {
  return { slug, name, type, damage, ...(mark && { mark }) };
}

/** The best first. None if it names no moves and the game's data has none. */
export function movesetsOf(
  context: RaidContext,
  { raid }: Setting,
  monster: Monster,
  { eliteMoves, top }: { eliteMoves: boolean; top: number },
): GoRaidMoveset[] {
  const choices = choicesOf(context, monster, eliteMoves);
  const [fast, charged] = [choices.filter(({ move }) => move.isFast), choices.filter(({ move }) => !move.isFast)];
  if (fast.length === 0 || charged.length === 0) return [];
  const figures = (list: Learnt[]) => list.map(({ move }) => coreMove(move, "raid"));
  const raider = { fighter: fighterOf(monster, 0), fast: figures(fast), charged: figures(charged) };
  return unwrap(context.core.raidEstimates(raid, raider, top)).map((estimate) => ({
    fast: moveOf(fast[estimate.fast] as Learnt, estimate.fastDamage),
    charged: moveOf(charged[estimate.charged] as Learnt, estimate.chargedDamage),
    cycleDps: estimate.cycleDps,
    ...estimate.life,
    score: estimate.score,
    bossDps: estimate.bossDps,
    ...outlookOf(estimate.outlook),
  }));
}

/** `isOwn` is for the user's Pokémon, whose real moves may not be the best. */
export function raiderOf(context: RaidContext, monster: Monster, best: GoRaidMoveset, isOwn: boolean): GoRaider {
  const { species, level, ivs, shadow } = monster;
  const { slug, name: move, mark } = best.charged;
  return {
    species: species.slug,
    name: `${shadow ? "Shadow " : ""}${species.name}`,
    types: [...species.types],
    level,
    ivs: { ...ivs },
    shadow,
    isMega: species.isMega,
    ...best,
    fast: { ...best.fast },
    charged: { ...best.charged },
    ...noted(
      ...monsterNotes(monster),
      ...moveNotes(context, monster),
      isOwn && !monster.moves && raidRemarks.movesAssumed(),
      species.isMega && raidRemarks.sixMegas(),
      mark === "mega" && raidRemarks.megaMoveInRaids(),
      context.dex.moves.find(slug)?.raid.energy === 0 && raidRemarks.freeRaidMove({ move }),
    ),
  };
}
