// Each rule set's manifest names its parts. The page, the Worker and the command each get a table made from them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ruleSetNames } from "../../web/lib/registry.ts";
import { root } from "./shell.mjs";

const read = (name) => JSON.parse(readFileSync(join(root, "web", "manifests", `${name}.json`), "utf8"));

export const readManifests = () => Object.fromEntries(ruleSetNames.map((name) => [name, read(name)]));

const isReference = (value) => typeof value === "string" && value.includes("#");

/** Source text for `table`, in which each `folder/file#name` becomes a function that fetches that export. */
function moduleOf(table) {
  const loaders = new Map();
  function source(value) {
    if (isReference(value)) return loaders.get(value) ?? loaders.set(value, `load${loaders.size}`).get(value);
    if (typeof value !== "object" || Array.isArray(value)) return JSON.stringify(value);
    return `{${Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}: ${source(inner)}`)}}`;
  }
  const exported = `export default ${source(table)};`;
  const declarations = [...loaders].map(([reference, loader]) => {
    const [file, name] = reference.split("#");
    return `const ${loader} = async () => (await import(${JSON.stringify(join(root, "web", file))})).${name};`;
  });
  return [...declarations, exported].join("\n");
}

const partOfEach = (pick) =>
  Object.fromEntries(Object.entries(readManifests()).map(([name, manifest]) => [name, pick(manifest)]));

const tables = {
  "virtual:pages": () =>
    partOfEach(({ game, edition, family, page, views, cards }) => ({ game, edition, family, page, views, cards })),
};

/** A Vite plugin that makes each table when it is imported. */
export function manifestTables() {
  return {
    name: "tuxcalc-manifests",
    resolveId: (id) => (Object.hasOwn(tables, id) ? `\0${id}` : undefined),
    load: (id) => (Object.hasOwn(tables, id.slice(1)) ? moduleOf(tables[id.slice(1)]()) : undefined),
  };
}
