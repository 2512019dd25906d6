import { Dex } from "@pkmn/dex";
import * as mod from "@pkmn/mods/champions";
import { Generations } from "@smogon/calc";
import { learnsetsOf } from "./learnsets.mjs";
import { entryOf } from "./species.mjs";

/**
 * Champions as a generation 9 with a dex of its own. Smogon's calculator lists more of it than the mod does, so a move
 * or species that the mod has yet to admit takes the calculator's figures.
 */
export function championsSources() {
  const listed = Generations.get(0);
  const dex = Dex.mod("champions", mod);
  // The calculator keeps a few patches, with no type, for moves that the game lacks.
  const moves = [...listed.moves].filter(({ type }) => type);
  const powers = new Map(moves.map(({ name, basePower }) => [name, basePower]));
  function moveNamed(name) {
    const move = dex.moves.get(name);
    const basePower = move.isNonstandard ? powers.get(name) : move.basePower;
    return { ...move, basePower, pp: Math.min(20, move.pp) };
  }
  function speciesNamed(name) {
    const entry = dex.species.get(name);
    const abilities = entry.isMega && entry.isNonstandard && listed.species.get(entry.id)?.abilities;
    return abilities ? { ...entry, abilities } : entry;
  }
  const species = [...listed.species].map((each) => {
    const [first] = Object.values(speciesNamed(each.name.replace(/-Both$/, "")).abilities);
    return { ...each, abilities: { 0: first } };
  });
  return {
    generation: 9,
    isChampions: true,
    calc: { species, moves, abilities: listed.abilities, items: listed.items },
    dex: { moves: { get: moveNamed }, species: { get: speciesNamed }, items: dex.items, abilities: dex.abilities },
  };
}

/** A species' moves, keyed by id. Nothing if the mod has no learnset for it. */
export function taughtInChampions(name) {
  const dex = Dex.forGen(9);
  const entry = entryOf(dex, name);
  const kin = [entry.name, entry.changesFrom ?? [], entry.battleOnly ?? [], entry.baseSpecies].flat();
  const lists = kin.flatMap((each) => mod.Learnsets[dex.species.get(each).id]?.learnset ?? []);
  return lists.length > 0 ? { ...lists[0], ...(entry.changesFrom && lists[1]) } : undefined;
}

/** Champions teaches every move alike, so those count as TM moves. The main series' levels pick the default four. */
export async function championsLearnsets(species, moves) {
  const dex = Dex.forGen(9);
  const usual = await learnsetsOf({ generation: 9, dex }, species, moves);
  const ids = moves.map(({ name }) => dex.moves.get(name).id);
  return species.map(({ name }, place) => {
    const taught = taughtInChampions(name);
    if (!taught) return usual[place];
    return {
      from: 9,
      levelUp: usual[place].levelUp.filter(([, at]) => ids[at] in taught),
      tm: ids.flatMap((id, at) => (id in taught ? [at] : [])),
      egg: [],
      tutor: [],
    };
  });
}
