import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../shell.mjs";
import { generate } from "./dex.mjs";

function fingerprint() {
  const generator = readdirSync(join(root, "scripts/lib/pokemon")).map((name) => `scripts/lib/pokemon/${name}`);
  const inputs = [...generator, "web/lib/pokemon/packed-dex.ts", "web/lib/columns.ts", "package-lock.json"];
  return inputs.reduce((hash, file) => hash.update(readFileSync(join(root, file))), createHash("sha256")).digest("hex");
}

/** Several builds need each generation's data, so it is generated once and kept under build/. */
export async function pokemonData(generation) {
  const file = join(root, "build", "pokemon", `${generation}-${fingerprint().slice(0, 12)}.json`);
  if (!existsSync(file)) {
    const text = JSON.stringify(await generate(generation));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, text);
    renameSync(`${file}.${process.pid}`, file);
  }
  return JSON.parse(readFileSync(file, "utf8"));
}
