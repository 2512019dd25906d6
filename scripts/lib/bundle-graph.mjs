// Says which built files a module needs, from the bundler's own record of imports and chunks.
import { isTable } from "./manifests.mjs";

/** `starts`, and all that `next` leads to from them. */
export function reach(starts, next) {
  const found = new Set(starts);
  for (const each of found) for (const other of next(each)) found.add(other);
  return [...found];
}

/** What a module imports now or later, given the bundler's information on it. */
export const possibleImports = (info) =>
  info ? [...info.importedIds, ...(isTable(info.id) ? [] : info.dynamicallyImportedIds)] : [];

export class BundleGraph {
  #chunks = new Map();
  #assets = new Map();
  #fileOfModule = new Map();
  /** The entry's `module` and its `file`. */
  entry;

  /** Made in a plugin's `generateBundle`. It copies what it needs, since the bundler's objects end with the build. */
  constructor(bundle) {
    for (const output of Object.values(bundle)) {
      if (output.type === "chunk") this.#addChunk(output);
      else for (const name of output.names) this.#assets.set(name, output.fileName);
    }
  }

  #addChunk({ fileName, isEntry, facadeModuleId, moduleIds, imports }) {
    this.#chunks.set(fileName, [...imports]);
    for (const id of moduleIds) if (!this.#fileOfModule.has(id)) this.#fileOfModule.set(id, fileName);
    // A facade stands for its module, and imports the chunk that holds it.
    if (facadeModuleId) this.#fileOfModule.set(facadeModuleId, fileName);
    if (isEntry && !facadeModuleId?.endsWith(".css")) this.entry = { module: facadeModuleId, file: fileName };
  }

  /** The hashed file of an asset, such as `go.wasm`. */
  asset(name) {
    if (!this.#assets.has(name)) throw new Error(`The build has no ${name}`);
    return this.#assets.get(name);
  }

  /** The scripts that importing `modules` fetches. A module that was shaken out has none. */
  scripts(modules) {
    const files = modules.flatMap((id) => this.#fileOfModule.get(id) ?? []);
    return reach(files, (file) => this.#chunks.get(file));
  }
}
