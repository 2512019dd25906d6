import { unwrap } from "../../core.js";
import { within } from "../../input-error.js";
import { type Noted, noted, phrasebook } from "../../remarks.js";
import * as is from "../../schema.js";
import { levelSchema, noStats, statTable } from "../input.js";
import type { TuxemonStat, TuxemonStats } from "../types.js";
import { maxLevel, stats } from "../vocabulary.js";
import type { Context } from "./context.js";
import type { GameMonster } from "./input-types.js";
import { type IvMistake, likelyMistakes } from "./iv-mistakes.js";

export type { IvMistake };

export const maxReadings = 12;

export interface IvReading {
  level: number;
  /** Any of the stats that the game shows. */
  stats: Partial<TuxemonStats>;
  /** Its training points at the time; the monster's if absent. */
  training?: Partial<TuxemonStats>;
  /** What it was at the time, if it has evolved since. */
  species?: GameMonster["species"];
}

export interface IvQuestion {
  /** Only its species, tastes, training points and lasting boosts count. */
  monster: Omit<GameMonster, "level"> & { level?: number };
  readings: readonly IvReading[];
}

export interface FoundIvs extends Noted {
  /** Every stat has a possible IV. */
  fits: boolean;
  /** The possible IVs of each stat, lowest first. */
  ivs: Record<TuxemonStat, number[]>;
  /** When nothing fits, what is probably wrong, the likeliest first. */
  mistakes: IvMistake[];
}

export interface IvFinderCalls {
  findIvs(question: IvQuestion): FoundIvs;
}

const finderNotes = phrasebook({
  noTraining: () => "No training points are entered. Any that it has won in battle make its IVs look higher.",
  noTaste: () => "A taste is not set; in the game every monster has a warm and a cold one.",
  justEvolved: () =>
    "Just after an evolution the game shows stats from random IVs, until a level-up, a training point or a reload.",
});

const everyIv = Array.from({ length: 16 }, (_, iv) => iv);

export function ivFinderCalls(context: Context): IvFinderCalls {
  const { core, input } = context;
  const reading = is.record({
    level: levelSchema,
    stats: statTable(1, 9999),
    training: is.optional(is.table(stats, is.whole(0, 150), 0)),
    species: is.optional(input.species),
  });
  const question = is.record({ monster: is.anything, readings: is.list(reading, maxReadings, 1) });

  return {
    findIvs(given) {
      const parsed = is.parse(question, given);
      const monster = within("monster", () => {
        const levelled = is.isRecord(parsed.monster) ? { ...parsed.monster, level: maxLevel } : parsed.monster;
        const checked = is.parse(input.monster, levelled);
        unwrap(core.gameProfile({ ...checked.core, hp: undefined }));
        return checked;
      });
      const readings = parsed.readings.map(({ level, stats, training = monster.training, species = monster.species }) =>
        input.assemble(species, { ...monster, level, stats, training, ivs: noStats, hp: undefined }, level),
      );
      const masks = unwrap(core.gameFittingIvs(readings.map((each) => each.core)));
      const failing = stats.filter((stat) => masks[stat] === 0);
      const ivs = stats.map((stat) => [stat, everyIv.filter((iv) => (masks[stat] >> iv) & 1)]);

      const isUntrained = readings.every(({ training }) => stats.every((stat) => training[stat] === 0));
      return {
        fits: failing.length === 0,
        ivs: Object.fromEntries(ivs),
        mistakes: failing.length > 0 ? likelyMistakes(context, monster, readings, failing) : [],
        ...noted(
          isUntrained && finderNotes.noTraining(),
          !(monster.warm && monster.cold) && finderNotes.noTaste(),
          readings.some(({ species }) => species.stage.startsWith("stage")) && finderNotes.justEvolved(),
          ...context.revisionNotes(monster.species.record),
        ),
      };
    },
  };
}
