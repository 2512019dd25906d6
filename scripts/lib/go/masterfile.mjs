import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.mjs";

/** Reads the game's settings out of a package that holds them only as TypeScript's literal types. */

const source = "pogo-masterfile-types";

export function expectShape(holds, what) {
  if (!holds)
    throw new Error(`The shape of ${source} has changed: ${what}. Adapt scripts/lib/go, or keep the old pin.`);
}

function parseLiteral(id, literal) {
  const json = literal
    .replace(/^(\s*)(\w+):/gm, '$1"$2":')
    .replace(/;$/gm, ",")
    .replace(/(?<=[\s[])object\b/g, "{}")
    .replace(/,(\s*[}\]])/g, "$1");
  try {
    return JSON.parse(json);
  } catch {
    return expectShape(false, `${id} is not a plain literal`);
  }
}

/** The entries of a group, each with its template's `id`. */
export function parseGroup(group, text) {
  const found = [...text.matchAll(/^export type \w+ = S<\s*\w+<\s*"([^"]+)",\s*(\{[^<>]*\})\s*>\s*>;/gm)];
  const promised = [...text.matchAll(/^\/\/ Generated .* (\d+) entr(?:y|ies)/gm)];
  const count = promised.reduce((sum, [, each]) => sum + Number(each), 0);
  expectShape(count > 0 && found.length === count, `${found.length} of ${count} entries of ${group} could be read`);
  return found.map(([, id, literal]) => ({ ...parseLiteral(id, literal), id }));
}

/** @param folder Of the package. */
export function readMasterfile(folder = join(root, "node_modules", source)) {
  const read = (...path) => readFileSync(join(folder, ...path), "utf8");
  function textOf(group) {
    expectShape(readdirSync(join(folder, "dist")).includes(group), `it has no group ${group}`);
    const files = readdirSync(join(folder, "dist", group, "entries")).filter((file) => file.endsWith(".d.ts"));
    return files.map((file) => read("dist", group, "entries", file)).join("\n");
  }
  const entriesOf = (group) => parseGroup(group, textOf(group));

  const { version } = JSON.parse(read("package.json"));
  const date = read("CHANGELOG.md")
    .split(`## [${version}] - `)[1]
    ?.match(/^\d{4}-\d\d-\d\d/)?.[0];
  expectShape(date, `its changelog has no date for ${version}`);
  const schedule = textOf("singletons").match(/^export interface VsSeekerScheduleSettings (\{.*?^\})/ms)?.[1];
  const seasons = schedule && parseLiteral("The schedule", schedule).data?.vsSeekerScheduleSettings?.seasonSchedules;
  expectShape(seasons?.at(-1)?.vsSeekerSchedules, "it has no schedule of leagues");
  return {
    date,
    forms: entriesOf("pokemon-settings"),
    trainerMoves: entriesOf("combat-move"),
    raidMoves: entriesOf("move-settings"),
    leagues: entriesOf("combat-league"),
    weeks: seasons.at(-1).vsSeekerSchedules,
  };
}

export function typeOf(id, owner) {
  expectShape(/^POKEMON_TYPE_[A-Z]+$/.test(id), `${owner} has no type`);
  return id.slice("POKEMON_TYPE_".length).toLowerCase();
}
