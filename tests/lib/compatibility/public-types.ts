import { readFileSync } from "node:fs";
import { posix } from "node:path";

/** The built declarations that the package's entry reaches by name, without comments. Internal ones stay out. */

const read = (file) => readFileSync(`dist/declarations/${file}`, "utf8").replace(/\/\*\*.*?\*\//gs, "");
const statementsIn = (file) =>
  read(file)
    .split(/\n(?=[a-z])/)
    .map((text) => text.replace(/\n\s*(?=\n)/g, "").trim());

const declaredBy = (text) => text.match(/^(?:export )?(?:declare )?(?:interface|type|function|const|class) (\w+)/)?.[1];
const beside = (file, path) => posix.join(posix.dirname(file), path).replace(/\.js$/, ".d.ts");

export function publicTypes() {
  const found = new Map();
  const visited = new Set();

  /** Without a name, follows all that the file exports. */
  function follow(file, name) {
    if (file.startsWith("bundled/") || visited.has(`${file} ${name}`)) return;
    visited.add(`${file} ${name}`);
    for (const text of statementsIn(file)) {
      const isWanted = (own) => (name ? own === name : text.startsWith("export"));
      const declared = declaredBy(text);
      if (declared && isWanted(declared)) keep(file, declared, text);
      if (declared) continue;
      const [, list = "", path] = text.match(/^(?:import|export) (?:type )?(.*?)(?: from "(.+)")?;$/s) ?? [];
      if (list === "*") follow(beside(file, path), name);
      for (const [, original, own = original] of list.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)) {
        if (isWanted(own)) follow(path ? beside(file, path) : file, original);
      }
    }
  }

  function keep(file, name, text) {
    const inlineImport = /import\("([^"]+)"\)(?:\.(\w+))?/g;
    // Without paths, moving a declaration to another file changes nothing here.
    found.set(text.replace(/^export (declare )?/, "").replace(/import\("[^"]+"\)\./g, ""), name);
    for (const [, path, member] of text.matchAll(inlineImport)) {
      follow(beside(file, path), member ?? (file === "registry.d.ts" ? "open" : undefined));
    }
    for (const word of new Set(text.match(/\b[A-Z]\w+|(?<=typeof )\w+/g))) follow(file, word);
  }

  follow("index.d.ts");
  const entries = [...found].map(([text, name]) => [`${name} ${text}`, text]).sort(([a], [b]) => (a < b ? -1 : 1));
  return `${entries.map(([, text]) => text).join("\n\n")}\n`;
}
