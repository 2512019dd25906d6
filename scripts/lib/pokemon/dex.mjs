import { packDex, packLearnsets } from "../../../web/lib/pokemon/packed-dex.ts";
import { itemsOf } from "./items.mjs";
import { learnsetsOf } from "./learnsets.mjs";
import { movesOf, refusedMoves } from "./moves.mjs";
import { sourcesOf } from "./sources.mjs";
import { speciesAliases, speciesOf } from "./species.mjs";

/** One generation's `dex` and `learnsets`, as the package ships them. */
export async function generate(generation) {
  const sources = sourcesOf(generation);
  const [species, moves] = [speciesOf(sources), movesOf(sources)];
  const learnsets = await learnsetsOf(sources, species, moves);
  const dex = packDex({
    species: species.map((record, place) => ({ ...record, ...learnsets[place] })),
    aliases: speciesAliases(sources, species),
    moves,
    refusedMoves: refusedMoves(sources),
    abilities: [...sources.calc.abilities].map(({ name }) => name).sort(),
    items: itemsOf(sources, species),
  });
  return { dex, learnsets: packLearnsets(learnsets) };
}
