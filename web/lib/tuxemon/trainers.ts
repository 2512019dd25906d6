import type { SpeciesRecord } from "./dataset.js";
import type { Engine } from "./engine.js";
import type { Trainer, TuxemonStat, TuxemonStats } from "./types.js";
import { stats } from "./vocabulary.js";

/** The species whose `stat`, by one rule set's `statsOf`, would earn a point for a monster with `own`. */
export function trainersOf(
  { core, dex }: Engine,
  own: TuxemonStats,
  stat: TuxemonStat,
  statsOf: (species: SpeciesRecord) => TuxemonStats,
): Trainer[] {
  return dex.species.all.flatMap((species) => {
    const theirs = statsOf(species);
    const points = core.pointsEarned(own, theirs);
    const trains = stats.filter((each) => points[each] > 0);
    return trains.includes(stat) ? { species: species.name, value: theirs[stat], trains } : [];
  });
}
