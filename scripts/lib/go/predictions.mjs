import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../shell.mjs";

/** Gives base stats to the rows that the game's data lacks. The built core has the formula, which no page then needs. */
export async function withPredictions(rows) {
  const file = (name) => join(root, "dist", "core", name);
  const { default: start } = await import(pathToFileURL(file("go.mjs")).href);
  const core = await start(await WebAssembly.compile(readFileSync(file("go.wasm"))));
  return rows.map((row) => {
    if (row.stats) return row;
    const normalForm = rows.find(({ name }) => name === row.normalForm);
    const { attack, defense, stamina } = core.deriveBaseStats(row.mainStats, normalForm?.mainStats);
    if (!attack) throw new Error(`No base stats can be predicted for ${row.name}`);
    return { ...row, stats: [attack, defense, stamina], isPredicted: true };
  });
}
