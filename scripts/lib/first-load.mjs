// What each rule set needs for its first answer: how that is cut into chunks, and which files they became.
import { basename } from "node:path";
import { possibleImports, reach } from "./bundle-graph.mjs";
import { moduleId, pagePart, readManifests, referencesIn } from "./manifests.mjs";

const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

const openingModules = ({ page, data }) => [page, ...(data.files ?? [])].map(moduleId);
const firstView = ({ views }) => moduleId(Object.values(views)[0].component);

/** For each module of the first loads, the name of its chunk. */
function chunkNames(entry, infoOf) {
  const manifests = Object.entries(readManifests());
  const usersOf = (partsOf, next) => {
    const reached = manifests.map(([name, manifest]) => [name, new Set(reach([entry, ...partsOf(manifest)], next))]);
    return (id) => reached.flatMap(([name, modules]) => (modules.has(id) ? name : []));
  };
  const atOnce = usersOf(
    (manifest) => [moduleId(manifest.page), firstView(manifest)],
    (id) => infoOf(id)?.importedIds ?? [],
  );
  const ever = usersOf(
    (manifest) => referencesIn(pagePart(manifest)).map(moduleId),
    (id) => possibleImports(infoOf(id)),
  );
  return (id) => {
    const users = atOnce(id);
    if (users.length === 0) return null;
    if (users.length === manifests.length) return "common";
    // Apart, so that one game's later view does not fetch another game.
    return `${ever(id).length > users.length ? "shared" : "page"}-${users.join("_")}`;
  };
}

/**
 * A Rolldown chunk group. Modules that the same first loads need share a chunk, so that a first load is a few files
 * and holds no module that it does not import. Left alone, each later view would cut them into smaller pieces.
 */
export function firstLoadChunks(entry) {
  let nameOf;
  return {
    debugName: "first loads",
    name(id, context) {
      nameOf ??= chunkNames(entry, (each) => context.getModuleInfo(each));
      return nameOf(id);
    },
    includeDependenciesRecursively: false,
  };
}

/** The table of web/app/early-downloads.ts: what each rule set adds to the entry's files. */
export function firstFiles(graph) {
  const added = (modules, earlier) => {
    const loaded = graph.scripts([graph.entry.module, ...earlier]);
    return graph.scripts(modules).flatMap((file) => (loaded.includes(file) ? [] : basename(file)));
  };
  return mapValues(readManifests(), (manifest) => {
    const { wasm, choice } = manifest.data;
    const opening = openingModules(manifest);
    const [, ...others] = Object.entries(manifest.views);
    return {
      files: [basename(graph.asset(`${wasm}.wasm`)), ...added(opening, [])],
      view: added([firstView(manifest)], opening),
      otherViews: others.flatMap(([id, { also = [] }]) => [id, ...also]),
      choice: choice && { ...choice, files: mapValues(choice.files, (file) => added([moduleId(file)], opening)[0]) },
    };
  });
}
