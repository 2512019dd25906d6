import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./shell.mjs";

export const filesIn = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);

/** Several builds need the same data, so it is generated once and kept under build/ until one of `inputs` changes. */
export async function cached(name, inputs, generate) {
  const hash = createHash("sha256");
  for (const input of [...inputs, "web/lib/columns.ts", "package-lock.json"])
    hash.update(readFileSync(join(root, input)));
  const file = join(root, "build", `${name}-${hash.digest("hex").slice(0, 12)}.json`);
  if (!existsSync(file)) {
    const text = JSON.stringify(await generate());
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, text);
    renameSync(`${file}.${process.pid}`, file);
  }
  return JSON.parse(readFileSync(file, "utf8"));
}
