// Each rule set's manifest names its parts. The page, the Worker and the command each get a table made from them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { normalizePath } from "vite";
import { root } from "./shell.mjs";

/** By rule set, in the order shown. The first is the default. */
export function readManifests() {
  const folder = join(root, "web", "manifests");
  const read = (file) => [basename(file, ".json"), JSON.parse(readFileSync(join(folder, file), "utf8"))];
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  return Object.fromEntries(files.map(read).sort(([, a], [, b]) => a.order - b.order));
}

/** A reference, `folder/file#name`, is an export of a file under web/. */
const isReference = (value) => typeof value === "string" && /^[\w/-]+#\w+$/.test(value);

export function referencesIn(part) {
  if (typeof part === "object") return Object.values(part).flatMap(referencesIn);
  return isReference(part) ? [part] : [];
}

/** The bundler's id for the module of a reference, or for a `virtual:` module of data. */
export function moduleId(reference) {
  if (reference.startsWith("virtual:")) return `\0${reference}`;
  const stem = join(root, "web", reference.split("#")[0]);
  const file = [`${stem}.ts`, `${stem}.tsx`].find(existsSync);
  if (!file) throw new Error(`A manifest in web/manifests names ${reference}, but there is no such file`);
  return normalizePath(file);
}

/** Ways to give a reference the name `local`: as a function that fetches the export, or as the export itself. */
const lazily = (local, file, name) => `const ${local} = async () => (await import(${file})).${name};`;
const directly = (local, file, name) => `import { ${name} as ${local} } from ${file};`;

/** Source text, in a table. */
class Code {
  constructor(text) {
    this.text = text;
  }
}

/** Source text for `table`, with each reference bound by `bind`. */
function moduleOf(table, bind) {
  const references = [...new Set(referencesIn(table))];
  const localOf = (reference) => `part${references.indexOf(reference)}`;
  function source(value) {
    if (isReference(value)) return localOf(value);
    if (value instanceof Code) return value.text;
    if (typeof value !== "object" || Array.isArray(value)) return JSON.stringify(value);
    const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
    return `{${entries.map(([key, inner]) => `${JSON.stringify(key)}: ${source(inner)}`)}}`;
  }
  const bindings = references.map((each) => bind(localOf(each), JSON.stringify(moduleId(each)), each.split("#")[1]));
  return [...bindings, `export default ${source(table)};`].join("\n");
}

/** What the page and the Worker each take of a manifest. */
export const pagePart = ({ order, api, light, jobs, commands, battles, data, guideCards, ...rest }) => ({
  ...rest,
  guideCards: guideCards && Object.keys(guideCards),
});
const workerPart = ({ api, jobs }) => jobs && { api, jobs };

const tables = {
  "virtual:pages": [pagePart, lazily],
  "virtual:guide-cards": [({ guideCards = {} }) => guideCards, lazily],
  "virtual:jobs": [workerPart, lazily],
  "virtual:commands": [({ game, commands = {} }) => ({ game, commands }), directly],
  "virtual:battles": [({ battles }) => battles, directly],
};

const laterPrefix = "virtual:later-";
export const laterPartsId = (rules) => `\0${laterPrefix}${rules}`;

/**
 * Cuts a page's part in two. The site fetches the table of a rule set's later views and cards with the first of them,
 * since the names of all those files come to 4 kB.
 */
function withoutLaterParts(rules, { views, cards = {}, ...rest }) {
  const later = [];
  const deferred = (reference) => new Code(`later("${rules}", ${later.push(reference) - 1})`);
  const viewOf = ([id, view], at) => [id, at === 0 ? view : { ...view, component: deferred(view.component) }];
  const first = {
    ...rest,
    views: Object.fromEntries(Object.entries(views).map(viewOf)),
    cards: Object.fromEntries(Object.entries(cards).map(([name, card]) => [name, deferred(card)])),
  };
  return { first, later };
}

function firstPagesModule(parts) {
  const imports = parts.map(([rules]) => `"${rules}": () => import("${laterPrefix}${rules}")`);
  return [
    `const laterTables = {${imports}};`,
    "const later = (rules, place) => async () => (await laterTables[rules]()).default[place]();",
    moduleOf(Object.fromEntries(parts.map(([rules, part]) => [rules, withoutLaterParts(rules, part).first])), lazily),
  ].join("\n");
}

function laterPartsModule(rules) {
  const { later } = withoutLaterParts(rules, pagePart(readManifests()[rules]));
  return moduleOf({ ...later }, lazily);
}

const facades = ["lib/index", "lib/registry"].map(moduleId);

/** Whether a module only lists the parts of every rule set, so that to import it is not to need them. */
export const isTable = (id) =>
  Object.hasOwn(tables, id.slice(1)) || id.startsWith(laterPartsId("")) || facades.includes(id);

/** A Vite plugin that makes each table when it is imported. */
export function manifestTables({ defersLaterParts = false } = {}) {
  return {
    name: "tuxcalc-manifests",
    resolveId: (id) => (Object.hasOwn(tables, id) || id.startsWith(laterPrefix) ? `\0${id}` : undefined),
    load(id) {
      if (id.startsWith(laterPartsId(""))) return laterPartsModule(id.slice(laterPartsId("").length));
      if (!Object.hasOwn(tables, id.slice(1))) return undefined;
      const [partOf, bind] = tables[id.slice(1)];
      const parts = Object.entries(readManifests()).map(([name, manifest]) => [name, partOf(manifest)]);
      if (defersLaterParts && partOf === pagePart) return firstPagesModule(parts);
      return moduleOf(Object.fromEntries(parts), bind);
    },
  };
}
