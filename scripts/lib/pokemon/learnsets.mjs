import { entryOf } from "./species.mjs";

/** A form also learns what the form that it changes from learns. Each row is `[move, generation, method, level]`. */
async function rowsOf(dex, entry) {
  const own = Object.entries((await dex.learnsets.get(entry.id)).learnset ?? {}).flatMap(([move, sources]) =>
    sources.map((source) => [move, Number(source[0]), source[1], Number(source.slice(2))]),
  );
  const parent = [entry.changesFrom ?? entry.battleOnly ?? []].flat()[0] ?? entry.baseSpecies;
  const isOwnKind = own.some(([, , method]) => method === "L") && !entry.changesFrom;
  return parent === entry.name || isOwnKind ? own : [...own, ...(await rowsOf(dex, dex.species.get(parent)))];
}

/**
 * For each species: its level-up moves as `[level, place]`, and the places in `moves` of those by machine, egg and
 * tutor. A species that a generation's games leave out has the learnset of the latest that had it, as `from` says.
 */
export async function learnsetsOf({ generation, dex }, species, moves) {
  const places = new Map(moves.map(({ name }, place) => [name.toLowerCase().replace(/[^a-z0-9]/g, ""), place]));
  const learnsets = [];
  for (const { name } of species) {
    const entry = entryOf(dex, name);
    const rows = (await rowsOf(dex, entry)).filter(([move, from]) => from <= generation && places.has(move));
    const from = Math.max(0, ...rows.filter(([, , method]) => method === "L").map(([, each]) => each));
    for (let young = entry; young.prevo; ) {
      young = dex.species.get(young.prevo);
      rows.push(...(await rowsOf(dex, young)).filter(([move, , method]) => method === "E" && places.has(move)));
    }
    const by = (wanted) => rows.filter(([, each, method]) => each === from && method === wanted);
    const placesBy = (method) => [...new Set(by(method).map(([move]) => places.get(move)))].sort((a, b) => a - b);
    const levelUp = new Map(by("L").map(([move, , , level]) => [`${level} ${move}`, [level, places.get(move)]]));
    learnsets.push({
      from,
      levelUp: [...levelUp.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]),
      tm: placesBy("M"),
      egg: placesBy("E"),
      tutor: placesBy("T"),
    });
  }
  return learnsets;
}
