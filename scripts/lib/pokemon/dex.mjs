import { packDex, packLearnsets } from "../../../web/lib/pokemon/packed-dex.ts";
import { championsLearnsets, championsSources } from "./champions.mjs";
import { itemsOf } from "./items.mjs";
import { learnsetsOf } from "./learnsets.mjs";
import { movesOf, refusedMoves } from "./moves.mjs";
import { powerUpsOf } from "./power-ups.mjs";
import { sourcesOf } from "./sources.mjs";
import { speciesAliases, speciesOf } from "./species.mjs";

function namesIn(sources) {
  const species = speciesOf(sources);
  const named = (list) => [...list].map(({ name }) => name);
  return {
    species: [...named(species), ...speciesAliases(sources, species).map(([alias]) => alias)],
    moves: named(movesOf(sources)),
    abilities: named(sources.calc.abilities),
    items: named(sources.calc.items),
  };
}

/** The names of each kind that other generations have and this one lacks. */
function absentFrom(sources) {
  const everywhere = [5, 6, 7, 8, 9].map((each) => namesIn(sourcesOf(each)));
  const lacking = Object.entries(namesIn(sources)).map(([kind, own]) => {
    const others = new Set(everywhere.flatMap((names) => names[kind]));
    for (const name of own) others.delete(name);
    return [kind, [...others].sort()];
  });
  return Object.fromEntries(lacking);
}

/** One generation's `dex` and `learnsets`, as the package ships them. */
export async function generate(generation) {
  const sources = generation === "champions" ? championsSources() : sourcesOf(generation);
  const [species, moves] = [speciesOf(sources), movesOf(sources)];
  const learnsets = await (sources.isChampions
    ? championsLearnsets(species, moves)
    : learnsetsOf(sources, species, moves));
  const dex = packDex({
    species: species.map((record, place) => ({ ...record, ...learnsets[place] })),
    aliases: speciesAliases(sources, species),
    moves,
    refusedMoves: refusedMoves(sources),
    abilities: [...sources.calc.abilities].map(({ name }) => name).sort(),
    items: itemsOf(sources, species),
    powerUps: powerUpsOf(sources, species, moves),
    absent: absentFrom(sources),
  });
  return { dex, learnsets: packLearnsets(learnsets) };
}
