import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cached, filesIn } from "../cache.mjs";
import { root } from "../shell.mjs";
import { leagueRows } from "./leagues.mjs";
import { byPopularity, learnsetColumns } from "./learnsets.mjs";
import { readMasterfile } from "./masterfile.mjs";
import { moveRows, packMoves } from "./moves.mjs";
import { packSpecies } from "./packed-species.mjs";
import { withPredictions } from "./predictions.mjs";
import { speciesRows } from "./species.mjs";

/** The `PackedDex` of web/lib/go/packed-dex.ts. */
export async function generate(masterfile = readMasterfile()) {
  const { Dex } = await import("@pkmn/dex");
  const settings = JSON.parse(readFileSync(join(root, "data/go/forms.json"), "utf8"));
  const { rows, aliases } = speciesRows(Dex, masterfile, settings);
  const moves = byPopularity(moveRows(Dex, masterfile), rows);
  return {
    date: masterfile.date,
    species: packSpecies(await withPredictions(rows), aliases),
    moves: packMoves(moves),
    learnsets: learnsetColumns(rows, moves, masterfile, settings.legacy),
    leagues: leagueRows(masterfile, rows),
  };
}

const borrowed = [
  "scripts/lib/pokemon/species.mjs",
  "wasm/go/base_stats.cpp",
  "web/lib/go/packed-dex.ts",
  "web/lib/go/vocabulary.ts",
  "web/lib/names.ts",
];

export const goDex = () =>
  cached("go/dex", [...filesIn("scripts/lib/go"), "data/go/forms.json", ...borrowed], generate);
