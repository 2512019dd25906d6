import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { root } from "./shell.mjs";

const emitted = join(root, "dist", "types", "web", "lib");
const published = join(root, "dist", "declarations");

const comment = /^\s*(\/?\*|\/\/)/;
const declarationOf = (script) => script.replace(/\.(m?)js$/, ".d.$1ts");

/** Where an import's declarations are, and where the package has them. */
function locate(name, importer) {
  if (name.startsWith(".")) {
    const beside = (file) => declarationOf(join(dirname(file), name));
    return { source: beside(importer.source), copy: beside(importer.copy) };
  }
  const source = declarationOf(fileURLToPath(import.meta.resolve(name)));
  return { source, copy: join(published, "bundled", `${name.replace("#", "")}.d.ts`) };
}

/**
 * Gathers the declarations that the API's entry reaches. Those of the wasm modules and of bundled packages come along,
 * under relative names, so that they resolve with nothing else installed.
 */
export function writeDeclarations() {
  rmSync(published, { recursive: true, force: true });
  const entry = { source: join(emitted, "index.d.ts"), copy: join(published, "index.d.ts") };
  const files = new Map([[entry.copy, entry]]);
  for (const file of files.values()) {
    const relink = (line) =>
      line.replace(/\b(from |import\()"([^"]+)"/g, (_, keyword, name) => {
        const found = locate(name, file);
        if (!files.has(found.copy)) files.set(found.copy, found);
        const path = relative(dirname(file.copy), found.copy).replaceAll(sep, "/");
        return `${keyword}"${path.replace(/^(?!\.)/, "./").replace(/\.d\.(m?)ts$/, ".$1js")}"`;
      });
    const lines = readFileSync(file.source, "utf8").split("\n");
    mkdirSync(dirname(file.copy), { recursive: true });
    writeFileSync(file.copy, lines.map((line) => (comment.test(line) ? line : relink(line))).join("\n"));
  }
  copyFileSync(join(root, "web", "package", "embed.d.ts"), join(published, "embed.d.ts"));
}
