import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checksumOf } from "../../web/lib/checksum.ts";
import { toPlainColumns } from "../../web/lib/columns.ts";
import { packData } from "../../web/lib/tuxemon/packed-data.ts";
import { goDex } from "./go/dex.mjs";
import { pokemonData } from "./pokemon/cache.mjs";
import { root } from "./shell.mjs";

/** The JSON files of a folder under data/, by name. */
function readTables(...path) {
  const folder = join(root, "data", ...path);
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const read = (name) => [basename(name, ".json"), JSON.parse(readFileSync(join(folder, name), "utf8"))];
  return Object.fromEntries(files.map(read));
}

export function readTuxemonData() {
  const { about, ...tables } = readTables("tuxemon");
  return { ...about, ...tables };
}

export const readTuxemonWorld = () => readTables("tuxemon", "world");

function packedWorld() {
  const { evolutions: _, ...tables } = readTuxemonWorld();
  return Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, toPlainColumns(rows)]));
}

function wasmChecksums() {
  const folder = join(root, "dist", "core");
  const files = readdirSync(folder).filter((name) => name.endsWith(".wasm"));
  return Object.fromEntries(files.map((file) => [file, checksumOf(readFileSync(join(folder, file)))]));
}

const pokemonModules = [1, 2, 3, 4, 5, 6, 7, 8, 9, "champions"].flatMap((generation) =>
  ["dex", "learnsets"].map((part) => [
    `virtual:pokemon-${part}-${generation}`,
    async () => (await pokemonData(generation))[part],
  ]),
);

/** Each format's sets, as the text of a table. */
function pokemonSetModules() {
  const folder = join(root, "data", "pokemon");
  const [heading, ...rows] = readFileSync(join(folder, "usage.tsv"), "utf8").trimEnd().split("\n");
  const formatOf = (row) => row.split("\t", 1)[0];
  const counted = [...new Set(rows.map(formatOf))].map((format) => [
    `virtual:pokemon-sets-${format}`,
    () => [heading, ...rows.filter((row) => formatOf(row) === format)].join("\n"),
  ]);
  const singles = readdirSync(join(folder, "singles")).map((file) => [
    `virtual:pokemon-sets-${basename(file, ".tsv")}-singles`,
    () => readFileSync(join(folder, "singles", file), "utf8").trimEnd(),
  ]);
  return Object.fromEntries([...counted, ...singles]);
}

const generators = {
  "virtual:tuxemon-data": () => packData(readTuxemonData()),
  "virtual:tuxemon-world": packedWorld,
  "virtual:tuxemon-evolutions": () => toPlainColumns(readTuxemonWorld().evolutions),
  ...Object.fromEntries(pokemonModules),
  ...pokemonSetModules(),
  "virtual:go-dex": goDex,
  "virtual:wasm-checksums": wasmChecksums,
};

/** A Vite plugin that makes each `virtual:` module of data when it is imported. */
export function dataModules() {
  return {
    name: "tuxcalc-data",
    resolveId: (id) => (Object.hasOwn(generators, id) ? `\0${id}` : undefined),
    async load(id) {
      if (!Object.hasOwn(generators, id.slice(1))) return undefined;
      // Browsers parse JSON faster than the same data as JavaScript.
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(await generators[id.slice(1)]()))});`;
    },
  };
}
