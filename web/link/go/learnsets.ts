import type { GoMoveMark, GoMoveRecord, GoMoveUse } from "../../lib/go/move-types.js";
import type { GoMonster, GoSpeciesRecord, LightGoRules } from "../../lib/go/types.js";

export interface Learnt {
  move: GoMoveRecord;
  mark?: GoMoveMark;
}

/** Enough to reach every move of nearly every species. */
const setsRanked = 200;

/** Its learnset, fast moves first, each kind in the order of the best set that holds the move. */
export function learntBestFirst(rules: LightGoRules, monster: GoMonster, use: GoMoveUse): Learnt[] {
  const { fast, charged } = rules.learnset(monster.species);
  const ranked = rules.bestMoves(monster, { for: use, top: setsRanked }).flatMap(({ moves }) => moves);
  const order = [...new Set([...ranked, ...[...fast, ...charged].map(({ slug }) => slug)])];
  return [fast, charged]
    .flatMap((kind) => kind.sort((a, b) => order.indexOf(a.slug) - order.indexOf(b.slug)))
    .map(({ slug, mark }) => ({ move: rules.dex.moves.find(slug) as GoMoveRecord, mark }));
}

export const battleKindNames: Readonly<Record<GoMoveUse, string>> = {
  trainer: "Trainer battles",
  raid: "Gyms and raids",
};

/** The species in the game's data that learn a move, highest Attack first. */
export function learnersOf(rules: LightGoRules, move: GoMoveRecord): { species: GoSpeciesRecord; mark?: GoMoveMark }[] {
  return rules.dex.species.all
    .filter(({ isPredicted }) => !isPredicted)
    .flatMap((species) => {
      const learnt = rules.learnset(species.slug)[move.isFast ? "fast" : "charged"];
      return learnt.filter(({ slug }) => slug === move.slug).map(({ mark }) => ({ species, mark }));
    })
    .sort((a, b) => b.species.baseStats.attack - a.species.baseStats.attack);
}
