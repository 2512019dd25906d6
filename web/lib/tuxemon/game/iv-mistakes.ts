import type { Doubt, GameMonster as Reading } from "#core/tuxemon";
import { isProblem, unwrap } from "../../core.js";
import { formatRange } from "../../format.js";
import { listOf } from "../../names.js";
import type { SpeciesRecord, TasteRecord } from "../dataset.js";
import { statOfTaste } from "../engine.js";
import { noStats } from "../input.js";
import type { TuxemonStat } from "../types.js";
import { statNames, stats } from "../vocabulary.js";
import type { Context } from "./context.js";
import { type Monster, tasteFactors } from "./monster-input.js";

export interface IvMistake {
  kind: "level" | "taste" | "training" | "species" | "evolution" | "stat" | "several";
  text: string;
  /** The index of the reading at fault, if it is one reading. */
  reading?: number;
  /** The values with which everything fits: that reading's if there is one, or else the monster's. */
  fix?: { level?: number; warm?: string; cold?: string; species?: string };
}

/** The lower its rank, the likelier the mistake. */
type Ranked = IvMistake & { rank: number };

interface Case extends Context {
  monster: Monster;
  readings: Monster[];
  failing: TuxemonStat[];
  doubts: readonly Doubt[];
  /** Whether the readings fit once changed. A reading without stats fits anything. */
  fitWith(change: (reading: Monster, index: number) => Partial<Reading>): boolean;
}

const mostListed = 6;

function wrongLevels({ readings, doubts }: Case): Ranked[] {
  return doubts.flatMap(({ level }, reading) => {
    const typed = readings[reading]?.level ?? 0;
    const text = `Reading ${reading + 1} fits level ${level}, not ${typed}.`;
    return level ? { kind: "level", text, reading, fix: { level }, rank: Math.abs(level - typed) <= 2 ? 3 : 5 } : [];
  });
}

function wrongTastes({ dex, monster, fitWith }: Case): Ranked[] {
  const tried = (current: TasteRecord | undefined, all: readonly TasteRecord[]) => [...new Set([current, ...all])];
  const pairs = tried(monster.warm, dex.warmTastes.all)
    .flatMap((warm) => tried(monster.cold, dex.coldTastes.all).map((cold) => ({ warm, cold })))
    .filter(({ warm, cold }) => fitWith(() => ({ warm: tasteFactors(warm), cold: tasteFactors(cold) })))
    .map(({ warm, cold }) => {
      const changed = [warm !== monster.warm && warm, cold !== monster.cold && cold].filter((taste) => !!taste);
      const isSwap = statOfTaste(warm) === statOfTaste(monster.cold) && statOfTaste(cold) === statOfTaste(monster.warm);
      const isUnset = changed.every(({ kind }) => !monster[kind]);
      const named = changed.map(({ kind, name }) => `the ${kind} taste ${name}`).join(" and ");
      return {
        kind: "taste" as const,
        text: `${isSwap ? "The tastes look swapped: it" : "It"} fits with ${named}.`,
        fix: Object.fromEntries(changed.map(({ kind, slug }) => [kind, slug])),
        rank: isSwap ? 1 : changed.length + (isUnset ? 0.5 : 2.5),
      };
    });
  const best = Math.min(...pairs.map(({ rank }) => rank));
  return pairs.filter(({ rank }) => rank === best).slice(0, 2);
}

function missingTraining({ failing, doubts }: Case): Ranked[] {
  if (doubts.some(({ training }) => failing.some((stat) => training[stat] < 0))) return [];
  const needed = (stat: TuxemonStat): number => Math.max(...doubts.map(({ training }) => training[stat]));
  const total = stats.reduce((sum, stat) => sum + needed(stat), 0);
  const amounts = failing.map((stat) => `${needed(stat)} in ${statNames[stat]}`);
  const text = `It may have training points that are not entered: at least ${listOf(amounts, "and")}.`;
  return total > 300 ? [] : [{ kind: "training", text, rank: total <= 60 ? 3.2 : 4.8 }];
}

function wrongSpecies({ dex, monster, readings, shapeOf, fitWith }: Case): Ranked[] {
  const { species } = monster;
  const evolves = (from?: SpeciesRecord, into?: SpeciesRecord): boolean =>
    from?.evolvesInto?.some((evolution) => evolution.species === into?.slug) ?? false;
  const relatives = dex.species.all.filter((other) => evolves(other, species.record) || evolves(species.record, other));
  const fitsAs = (shape: Reading["shape"]): boolean => fitWith((each) => (each.species === species ? { shape } : {}));

  const found = relatives.flatMap((other): Ranked[] => {
    const [shape, fix] = [shapeOf(other), { species: other.slug }];
    if (fitsAs(shape)) return [{ kind: "species", text: `It fits as ${other.name}.`, fix, rank: 2 }];
    return readings.flatMap((_, reading) => {
      const text = `Reading ${reading + 1} fits as ${other.name}.`;
      const fits = fitWith((_, index) => (index === reading ? { shape } : {}));
      return fits ? { kind: "species", text, reading, fix, rank: 2 } : [];
    });
  });
  const shapes = found.length > 0 ? [] : dex.shapes.all.filter((shape) => fitsAs(shape.stats)).map(({ name }) => name);
  const text = `It fits a species of another shape: ${listOf(shapes, "or")}.`;
  return shapes.length > 0 ? [{ kind: "species", text, rank: 5.5 }] : found;
}

function justEvolved({ readings, fitWith }: Case): Ranked[] {
  return readings.flatMap(({ species }, reading) => {
    const explains =
      species.stage.startsWith("stage") &&
      fitWith((_, index) => (index === reading ? { pinned: noStats } : {})) &&
      fitWith((_, index) => (index === reading ? { training: noStats } : { pinned: noStats }));
    const text = `Reading ${reading + 1} may be from just after an evolution, when the game shows other IVs.`;
    return explains ? { kind: "evolution", text, reading, rank: 4.6 } : [];
  });
}

function mistypedStats({ readings, failing, doubts }: Case): Ranked[] {
  return doubts.flatMap(({ least, most }, reading) =>
    failing.flatMap((stat) => {
      if (!least[stat]) return [];
      const [typed, expected] = [readings[reading]?.stats[stat], formatRange(least[stat], most[stat])];
      const text = `${statNames[stat]} in reading ${reading + 1} may be mistyped: it is ${typed}, and ${expected} would fit.`;
      return { kind: "stat", text, reading, rank: failing.length === 1 ? 4 : 6 };
    }),
  );
}

/** Tries one change of the input at a time, and ranks those that explain the readings. */
export function likelyMistakes(
  context: Context,
  monster: Monster,
  readings: Monster[],
  failing: TuxemonStat[],
): IvMistake[] {
  const { core } = context;
  const doubts = unwrap(core.gameDoubts(readings.map((each) => each.core)));
  const fitWith: Case["fitWith"] = (change) => {
    const masks = core.gameFittingIvs(readings.map((each, index) => ({ ...each.core, ...change(each, index) })));
    return !isProblem(masks) && stats.every((stat) => masks[stat] !== 0);
  };
  const found = [wrongLevels, wrongTastes, missingTraining, wrongSpecies, justEvolved, mistypedStats]
    .flatMap((explain) => explain({ ...context, monster, readings, failing, doubts, fitWith }))
    .sort((a, b) => a.rank - b.rank);
  const names = failing.map((stat) => statNames[stat]);
  const text = `No one change explains it: check ${listOf(names, "and")} in each reading, then the species and tastes.`;
  return found.length > 0 ? found.slice(0, mostListed).map(({ rank, ...rest }) => rest) : [{ kind: "several", text }];
}
