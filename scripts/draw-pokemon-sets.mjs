// Writes data/pokemon/singles. Its README says how to run this, and what each source gives.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Dex } from "@pkmn/dex";
import * as champions from "@pkmn/mods/champions";
import { Generations } from "@smogon/calc";
import { taughtInChampions } from "./lib/pokemon/champions.mjs";
import { root } from "./lib/shell.mjs";

const [setsFolder, randomsFolder] = process.argv.slice(2).map((folder) => resolve(folder));
if (!randomsFolder) throw new Error("Give the folders of @smogon/sets and of @pkmn/randoms.");
const { TeamGenerators } = await import(pathToFileURL(join(randomsFolder, "build", "index.mjs")));

const statIds = ["hp", "atk", "def", "spa", "spd", "spe"];
const columns = ["species", "tier", "ladder", "item", "ability", "tera", "nature", "spread", "ivs", "moves"];
const ladders = ["OU", "Ubers", "UU", "RU", "NU", "PU", "ZU"];
/** Attacks that fail, or cost too much, unless a set is built for them. */
const conditional = ["belch", "burnup", "dreameater", "lastresort", "steelbeam", "steelroller", "uproar"];
const idOf = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
const spreadOf = (values, usual) => statIds.map((stat) => values[stat] ?? usual).join("/");

function grouped(list, keyOf) {
  const groups = new Map();
  for (const each of list) groups.set(keyOf(each), [...(groups.get(keyOf(each)) ?? []), each]);
  return [...groups.values()];
}

/** Only `stats` is under the MIT licence. The package's `dex` sets are never read. */
function ladderSets(generation) {
  return ladders.flatMap((ladder) => {
    let stats;
    try {
      ({ stats } = JSON.parse(readFileSync(join(setsFolder, `gen${generation}${idOf(ladder)}.json`), "utf8")));
    } catch (error) {
      if (error.code !== "ENOENT") throw error;
    }
    return Object.entries(stats ?? {}).map(([species, sets]) => ({ ...sets["Showdown Usage"], species, ladder }));
  });
}

/** Our rule: a set that mostly attacks takes its attacking stat and Speed or HP, and any other takes bulk. */
function training(dex, { baseStats }, moves) {
  const isPlain = (move) => move.basePower > 20 && !move.overrideOffensiveStat && !move.overrideOffensivePokemon;
  const attacks = moves.filter(isPlain);
  // Tera Blast takes whichever stat is higher.
  const sided = attacks.filter(({ id }) => id !== "terablast");
  const physical = sided.filter(({ category }) => category === "Physical").length;
  const lead = physical * 2 - sided.length || baseStats.atk - baseStats.spa;
  const [main, idle] = lead > 0 ? ["atk", "spa"] : ["spa", "atk"];
  const setsUp = moves.some((move) => move.target === "self" && move.boosts?.[main] > 0);
  const heals = moves.some(({ flags, category }) => flags.heal && category === "Status");
  const nature = (plus) => dex.natures.all().find((each) => each.plus === plus && each.minus === idle).name;
  if (attacks.length < 3 && !(setsUp && attacks.length > 0) && (heals || attacks.length < 2 || baseStats.spe < 80)) {
    const [wall, other] = baseStats.def >= baseStats.spd ? ["def", "spd"] : ["spd", "def"];
    return { nature: nature(wall), evs: { hp: 252, [wall]: 252, [other]: 4 } };
  }
  const speedsUp = moves.some((move) => move.target === "self" && move.boosts?.spe > 0);
  if (baseStats.spe < 65 && !speedsUp) return { nature: nature(main), evs: { hp: 252, [main]: 252, spd: 4 } };
  return { nature: nature(baseStats.spe >= 80 ? "spe" : main), evs: { [main]: 252, spd: 4, spe: 252 } };
}

/** Of nine seeded draws, the commonest item with its commonest moves. Generation 9 has no ladder sets, so gets three. */
function ownSets(generation, dex) {
  const generator = TeamGenerators.getTeamGenerator(`gen${generation}randombattle`, "1,2,3,4");
  const pools = generation === 1 || generation === 8 ? generator.randomData : generator.randomSets;
  return Object.entries(pools).flatMap(([id, pool]) => {
    if (id.endsWith("gmax") || !(pool.sets || pool.moves)) return [];
    const draws = Array.from({ length: 9 }, () => generator.randomSet(id, {}, false, false, true));
    const commonest = (sets, keyOf) => grouped(sets, keyOf).sort((a, b) => b.length - a.length);
    const species = dex.species.get(id);
    return commonest(draws, ({ item }) => item)
      .slice(0, generation === 9 ? 3 : 1)
      .map((sets) => {
        const [[{ item, ability, teraType, moves }]] = commonest(sets, (set) => `${set.moves.toSorted()}`);
        const known = moves.map((move) => dex.moves.get(move));
        const set = { species: species.name, item, ability, tera: teraType, moves: moves.toSorted() };
        return { ...set, ...training(dex, species, known) };
      });
  });
}

function ivsFor(generation, dex, moves) {
  const type = moves.find((move) => move.startsWith("Hidden Power "))?.split(" ")[2];
  if (!type || generation > 6) return undefined;
  const { HPivs, HPdvs } = dex.types.get(type);
  return generation > 2 ? HPivs : Object.fromEntries(Object.entries(HPdvs).map(([stat, dv]) => [stat, 2 * dv + 1]));
}

/** Nothing, if the calculator's generation lacks its species or one of its moves. */
function rowOf(generation, dex, set) {
  const calc = Generations.get(generation);
  const entry = dex.species.get(set.species);
  const species = calc.species.get(entry.id === "aegislash" ? "aegislashshield" : entry.id)?.name;
  const moves = set.moves.map((move) => calc.moves.get(idOf(move))?.name);
  if (!species || moves.includes(undefined)) return [];
  const ivs = set.ivs ?? ivsFor(generation, dex, moves);
  const isModern = generation > 2;
  const row = {
    species,
    tier: entry.tier.replace(/[()]/g, ""),
    ladder: set.ladder,
    item: calc.items.get(idOf(set.item ?? ""))?.name,
    ability: isModern ? calc.abilities.get(idOf(set.ability ?? ""))?.name : "",
    tera: set.tera,
    nature: isModern ? set.nature : "",
    spread: isModern ? spreadOf(set.evs ?? {}, 0) : spreadOf({}, 252),
    ivs: ivs && spreadOf(ivs, 31),
    moves: moves.join(","),
  };
  return [row];
}

function singles(generation) {
  const dex = Dex.forGen(generation);
  const rowsOf = (sets) => sets.flatMap((set) => rowOf(generation, dex, set));
  const used = grouped(rowsOf(ladderSets(generation)), (row) => `${row.species} ${row.item} ${row.moves}`);
  const rows = used.map(([first]) => first);
  return [
    ...rows,
    ...rowsOf(ownSets(generation, dex)).filter((own) => !rows.some((row) => row.species === own.species)),
  ];
}

/** What a species learns in Champions. If its learnset there is not known, the moves of its sets stand in. */
function championsMoves(name, sets) {
  const taught = taughtInChampions(name);
  const ids = taught ? Object.keys(taught) : sets.flatMap(({ moves }) => moves.split(",").map(idOf));
  return new Set(ids.filter((id) => Generations.get(0).moves.get(id)?.type));
}

/** Our rule for a gap: the strongest plain attack on the set's better side, of a type that it still lacks. */
function filled(dex, name, kept, learnt) {
  const { types, baseStats } = dex.species.get(name);
  const moves = kept.map((move) => dex.moves.get(move));
  const count = (category) => moves.filter((move) => move.category === category).length;
  const side = (count("Physical") - count("Special") || baseStats.atk - baseStats.spa) > 0 ? "Physical" : "Special";
  const isPlain = ({ flags, selfdestruct, priority, id }) =>
    !(flags.charge || flags.recharge || flags.futuremove || selfdestruct || priority < 0 || conditional.includes(id));
  const worth = ({ basePower, accuracy, type }) =>
    basePower * (accuracy === true ? 1 : accuracy / 100) ** 2 * (types.includes(type) ? 1.5 : 1);
  const attacks = [...learnt].map((id) => dex.moves.get(id)).filter((move) => move.category === side && isPlain(move));
  for (const move of attacks.sort((a, b) => worth(b) - worth(a))) {
    const isCovered = moves.some(({ type, category }) => type === move.type && category !== "Status");
    if (moves.length < 4 && !isCovered) moves.push(move);
  }
  return moves.map((move) => move.name);
}

/** For each species of Champions, the latest of its sets that keep the most moves there, with EVs as stat points. */
function championsSingles(latestFirst) {
  const calc = Generations.get(0);
  const dex = Dex.forGen(9);
  const has = (kind, name) => calc[kind].get(idOf(name)) !== undefined;
  return [...calc.species].flatMap(({ name }) => {
    const sets = latestFirst.filter(({ species }) => species === name);
    const learnt = championsMoves(name, sets);
    const keptOf = ({ moves }) => moves.split(",").filter((move) => learnt.has(idOf(move)));
    const [row] = sets.sort((a, b) => keptOf(b).length - keptOf(a).length);
    if (!row) return [];
    const moves = filled(dex, name, keptOf(row), learnt).join(",");
    const tier = champions.FormatsData[dex.species.get(name).id]?.tier?.replace(/[()]|Illegal/g, "");
    const evs = row.spread.split("/").map(Number);
    const spread = evs.map((ev) => Math.floor((ev + 4) / 8));
    const item = has("items", row.item ?? "") ? row.item : evs[0] > 128 ? "Leftovers" : "Focus Sash";
    const ability = has("abilities", row.ability ?? "") ? row.ability : "";
    return [{ species: name, tier, item, ability, nature: row.nature, spread: spread.join("/"), moves }];
  });
}

function write(name, rows) {
  const sorted = rows.toSorted((a, b) => (a.species < b.species ? -1 : Number(a.species > b.species)));
  const lines = [columns, ...sorted.map((row) => columns.map((column) => row[column] ?? ""))];
  writeFileSync(
    join(root, "data/pokemon/singles", `${name}.tsv`),
    lines.map((line) => `${line.join("\t")}\n`).join(""),
  );
}

const all = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(singles);
for (const [index, rows] of all.entries()) write(`gen${index + 1}`, rows);
write("champions", championsSingles(all.slice(5).reverse().flat()));
