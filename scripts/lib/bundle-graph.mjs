// Works out from the bundles which files each rule set needs, for the service worker and the first script.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { normalizePath, parseAst } from "vite";
import { root } from "./shell.mjs";

const pageTable = "web/app/pages.ts";

/** Objects whose entries import lazily. An entry is followed only for the rule set that it names, or that runs it. */
const tables = [
  { file: pageTable, lists: "rule sets" },
  { file: "web/lib/registry.ts", lists: "rule sets" },
  { file: "web/app/work/jobs.ts", lists: "jobs" },
];

/** Each `import("…")` under `node`, with the outermost key that it is under. */
function* keyedImports(node, key) {
  if (typeof node !== "object" || node === null) return;
  if (node.type === "ImportExpression" && key) yield { key, specifier: node.source.value };
  const inner = key ?? (node.type === "Property" ? (node.key.name ?? node.key.value) : undefined);
  for (const child of Object.values(node)) yield* keyedImports(child, inner);
}

/** The tables' lazy imports, as `{ lists, key, from, to }` with module ids. `resolve` is the bundler's. */
export async function readGates(resolve) {
  const gates = [];
  for (const { file, lists } of tables) {
    const from = normalizePath(join(root, file));
    for (const { key, specifier } of keyedImports(parseAst(readFileSync(from, "utf8"), { lang: "ts" })))
      gates.push({ lists, key, from, to: (await resolve(specifier, from)).id });
  }
  return gates;
}

const holds = (chunk, id) => chunk?.facadeModuleId === id || chunk?.moduleIds.includes(id);

/** The scripts and wasm that opening each rule set's page adds to the entry's, in the order of `pages.ts`. */
export function filesToOpen(bundle, gates) {
  const chunks = Object.values(bundle).filter(({ type }) => type === "chunk");
  const modules = Object.keys(bundle).filter((file) => file.endsWith(".wasm"));
  function withImports(chunk) {
    const files = new Set([chunk.fileName]);
    for (const file of files) for (const next of bundle[file].imports) files.add(next);
    return [...files];
  }
  const loaded = withImports(chunks.find(({ isEntry }) => isEntry));
  function addedBy(page) {
    const scripts = withImports(chunks.find((chunk) => holds(chunk, page))).filter((file) => !loaded.includes(file));
    const named = modules.filter((file) => scripts.some((script) => bundle[script].code.includes(basename(file))));
    return [...named, ...scripts];
  }
  const pages = gates.filter(({ from }) => from.endsWith(pageTable));
  return Object.fromEntries(pages.map(({ key, to }) => [key, addedBy(to)]));
}

/**
 * `texts` maps every built file to its text, or "" if it is binary; `chunks` are the page's and the Worker's.
 * Gives the `shell` that is reached from `entry` whatever the rule set, and what each of the `ruleSets` adds.
 */
export function filesByRuleSet({ entry, texts, chunks, gates }) {
  const chunkOf = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  // Wasm, data, styles and a Worker's entry are not imported, but named by their address.
  const addressed = [...texts.keys()].filter((file) => !chunkOf.has(file) || chunkOf.get(file).isEntry);

  function reach(isOpen) {
    const files = new Set([entry]);
    for (const file of files) {
      const chunk = chunkOf.get(file);
      const isFollowed = (target) => {
        const between = gates.filter(({ from, to }) => holds(chunk, from) && holds(chunkOf.get(target), to));
        return between.length === 0 || between.some(isOpen);
      };
      const imported = chunk ? [...chunk.imports, ...chunk.dynamicImports.filter(isFollowed)] : [];
      const named = addressed.filter((other) => texts.get(file).includes(basename(other)));
      for (const next of [...imported, ...named]) if (texts.has(next)) files.add(next);
    }
    return [...files].sort();
  }

  const shell = reach(() => false);
  function addedBy(name) {
    const isOwn = ({ lists, key }) => lists === "rule sets" && key === name;
    // A view starts a job by its name, so the name is among the strings of the code that it reaches.
    const callers = reach(isOwn).filter((file) => !gates.some((gate) => isJobTable(gate, file)));
    const isRun = ({ lists, key }) =>
      lists === "jobs" && callers.some((file) => new RegExp(`["'\`]${key}["'\`]`).test(texts.get(file)));
    const open = new Set(gates.filter((gate) => isOwn(gate) || isRun(gate)));
    return reach((gate) => open.has(gate)).filter((file) => !shell.includes(file));
  }
  const isJobTable = ({ lists, from }, file) => lists === "jobs" && holds(chunkOf.get(file), from);

  const names = new Set(gates.filter(({ lists }) => lists === "rule sets").map(({ key }) => key));
  return { shell, ruleSets: Object.fromEntries([...names].map((name) => [name, addedBy(name)])) };
}
