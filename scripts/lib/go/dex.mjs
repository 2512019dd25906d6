import { readFileSync } from "node:fs";
import { join } from "node:path";
import { toPlainColumns } from "../../../web/lib/columns.ts";
import { cached, filesIn } from "../cache.mjs";
import { root } from "../shell.mjs";
import { leagueRows } from "./leagues.mjs";
import { learnsetColumns } from "./learnsets.mjs";
import { readMasterfile } from "./masterfile.mjs";
import { moveRows } from "./moves.mjs";
import { speciesColumns, speciesRows } from "./species.mjs";

const read = (name) => JSON.parse(readFileSync(join(root, "data", "go", `${name}.json`), "utf8"));

/** The `PackedDex` of web/lib/go/dex.ts. */
export async function generate(masterfile = readMasterfile()) {
  const { Dex } = await import("@pkmn/dex");
  const provisional = read("exceptions").flatMap(({ name, cause }) => (/reduced/.test(cause) ? [name] : []));
  const settings = { ...read("forms"), provisional };
  const { rows, aliases } = speciesRows(Dex, masterfile, settings);
  const moves = moveRows(Dex, masterfile);
  return {
    date: masterfile.date,
    species: speciesColumns(rows),
    aliases,
    moves: toPlainColumns(moves.map(({ id: _, ...move }) => move)),
    learnsets: learnsetColumns(rows, moves, masterfile, settings.legacy),
    leagues: leagueRows(masterfile, rows),
  };
}

const borrowed = ["scripts/lib/pokemon/species.mjs", "web/lib/go/vocabulary.ts", "web/lib/names.ts"];

export const goDex = () =>
  cached("go/dex", [...filesIn("scripts/lib/go"), ...filesIn("data/go"), ...borrowed], generate);
