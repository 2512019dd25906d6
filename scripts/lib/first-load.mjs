// What each rule set needs for its first answer: how that is cut into chunks, and which files they became.
import { basename } from "node:path";
import { possibleImports, reach } from "./bundle-graph.mjs";
import { laterPartsId, moduleId, pagePart, readManifests, referencesIn } from "./manifests.mjs";

const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));

const openingModules = ({ api, light, page, data }) => [light?.api ?? api, page, ...(data.files ?? [])].map(moduleId);
const firstView = ({ views }) => moduleId(Object.values(views)[0].component);

/** For each module of the first loads, the name of its chunk. */
function chunkNames(entry, infoOf) {
  const manifests = readManifests();
  const names = Object.keys(manifests);
  function usersOf(partsOf, next) {
    const reached = mapValues(manifests, (manifest) => new Set(reach([entry, ...partsOf(manifest)], next)));
    return (id) => names.filter((name) => reached[name].has(id));
  }
  const atOnce = usersOf(
    (manifest) => [...openingModules(manifest), firstView(manifest)],
    (id) => infoOf(id)?.importedIds ?? [],
  );
  const ever = usersOf(
    (manifest) => [manifest.api, ...referencesIn(pagePart(manifest))].map(moduleId),
    (id) => possibleImports(infoOf(id)),
  );
  const choices = names.flatMap((name) => Object.values(manifests[name].data.choice?.files ?? {})).map(moduleId);
  const familiesOf = (users) => new Set(users.map((name) => manifests[name].family)).size;
  return (id) => {
    const users = atOnce(id);
    if (users.length === 0 || choices.includes(id)) return null;
    // In the entry's chunk it costs no request and gzips better, which the default's tight budget needs.
    if (users[0] === names[0] && familiesOf(users) > 1) return "common";
    // Apart, so that one game's later view does not fetch another game.
    return `${familiesOf(ever(id)) > familiesOf(users) ? "shared" : "page"}-${users.join("_")}`;
  };
}

function chunkGroup(debugName, namesFor, entry) {
  let nameOf;
  return {
    debugName,
    name(id, context) {
      nameOf ??= namesFor(entry, (each) => context.getModuleInfo(each));
      return nameOf(id);
    },
    includeDependenciesRecursively: false,
  };
}

/**
 * A Rolldown chunk group. Modules that the same first loads need share a chunk, so that a first load is a few
 * files. Left alone, each later view would cut them into smaller pieces.
 */
export const firstLoadChunks = (entry) => chunkGroup("first loads", chunkNames, entry);

/** Has Chromium compile a first load's chunks on another thread as they arrive, not function by function on its own. */
export function addCompileHints(bundle) {
  const chunks = Object.values(bundle).filter(({ type, name }) => type === "chunk" && /^(index$|page-)/.test(name));
  // It counts only on the first line, where Vite puts its own code after any banner.
  for (const chunk of chunks) chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
}

/** The table of web/app/early-downloads.ts: what each rule set adds to the entry's files. */
export function firstFiles(graph) {
  const added = (modules, earlier) => {
    const loaded = graph.scripts([graph.entry.module, ...earlier]);
    return graph.scripts(modules).flatMap((file) => (loaded.includes(file) ? [] : basename(file)));
  };
  return mapValues(readManifests(), (manifest, rules) => {
    const { choice } = manifest.data;
    const { wasm } = manifest.light ?? manifest.data;
    const opening = openingModules(manifest);
    const [, ...others] = Object.entries(manifest.views);
    const wasmFile = (name) => basename(graph.asset(`${name}.wasm`));
    function chosenFiles([value, file]) {
      const own = choice.builds?.find(({ values }) => values.includes(value));
      return [value, [wasmFile(own?.wasm ?? wasm), ...added([file, ...(own?.files ?? [])].map(moduleId), opening)]];
    }
    return {
      files: [...(choice ? [] : [wasmFile(wasm)]), ...added(opening, [])],
      view: added([firstView(manifest)], opening),
      laterParts: added([laterPartsId(rules)], opening),
      otherViews: others.flatMap(([id, { also = [] }]) => [id, ...also]),
      choice: choice && {
        key: choice.key,
        usual: choice.usual,
        files: Object.fromEntries(Object.entries(choice.files).map(chosenFiles)),
      },
    };
  });
}

/** For each module that the default rule set's first Guide card needs, the name of its chunk. */
function cardChunkNames(entry, infoOf) {
  const reached = (...ids) => new Set(reach(ids, (id) => infoOf(id)?.importedIds ?? []));
  const manifests = Object.entries(readManifests());
  const openings = manifests.map(([name, manifest]) => [name, reached(...openingModules(manifest))]);
  const [card] = Object.values(manifests[0][1].guideCards).map(moduleId);
  const [ofEntry, ofMount, ofCard] = [entry, moduleId("embed/guide/mount"), card].map((id) => reached(id));
  return (id) => {
    if (ofEntry.has(id) || id.includes("/embed/guide/") || id.endsWith("virtual:guide-cards")) return null;
    if (ofMount.has(id)) return "surface";
    if (!ofCard.has(id)) return null;
    const users = openings.filter(([, modules]) => modules.has(id)).map(([name]) => name);
    return ["card", ...users].join("-");
  };
}

/** The embed's chunk group. Cut into thirty files, which gzip badly, a species card would be over its budget. */
export const cardChunks = (entry) => chunkGroup("cards", cardChunkNames, entry);
