import { Lexer, parse as parseYaml } from "yaml";
import { limits, OverLimit } from "./limits.js";
import { modProblems } from "./remarks.js";
import { tooDeep } from "./text-checks.js";

const tooMany = (path: string): OverLimit =>
  new OverLimit(path, modProblems.tooManyValues({ values: limits.values, aliases: limits.aliases }));

/** Catches by tokens alone what would be slow to parse. */
function checkYamlTokens(path: string, text: string): void {
  let [brackets, dashes, aliases, values] = [0, 0, 0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") brackets++;
    else if (token === "]" || token === "}") brackets--;
    else if (token === "-" || token === "?") dashes++;
    else if (token.endsWith("\n")) dashes = 0;
    else if (token.startsWith("*") && ++aliases > limits.aliases) throw tooMany(path);
    if ((token === "," || token === "-" || token === ":") && ++values > limits.values) throw tooMany(path);
    if (brackets + dashes > limits.nesting) throw tooDeep(path);
  }
}

function checkExtent(path: string, document: unknown): void {
  let values = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++values > limits.values) throw tooMany(path);
    if (typeof value !== "object" || value === null) return;
    if (depth > limits.nesting) throw tooDeep(path);
    for (const inner of Object.values(value)) visit(inner, depth + 1);
  };
  visit(document, 1);
}

function readYaml(path: string, text: string): unknown {
  checkYamlTokens(path, text);
  try {
    // `Fields` applies merge keys, once the document is known to be small.
    return parseYaml(text, {
      schema: "core",
      resolveKnownTags: false,
      merge: false,
      uniqueKeys: false,
      maxAliasCount: limits.aliases,
      logLevel: "error",
    });
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep(path);
    throw error instanceof ReferenceError && /excessive/i.test(error.message) ? tooMany(path) : error;
  }
}

/** The records of a YAML or JSON file, which holds one or a list. */
export function recordsIn(path: string, text: string): unknown[] {
  if (text.trim() === "") return [];
  const document: unknown = /\.json$/i.test(path) ? JSON.parse(text) : readYaml(path, text.replace(/\r\n?/g, "\n"));
  checkExtent(path, document);
  return document === null ? [] : Array.isArray(document) ? document : [document];
}
