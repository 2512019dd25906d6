/** Plain data as a Lua 5.1 module that `mw.loadData` takes. Text stays text, byte for byte. */

const keywords = new Set(
  "and break do else elseif end false for function if in local nil not or repeat return then true until while".split(
    " ",
  ),
);

/** Beside what Lua needs: what is unseen, and the combining marks that a wiki would merge on saving. */
const unsafe = /["\\\p{C}\p{M}\p{Zl}\p{Zp}]/gu;

function escaped(mark: string): string {
  if (mark === '"' || mark === "\\") return `\\${mark}`;
  // Three digits, or a digit that follows would join the escape.
  return [...new TextEncoder().encode(mark)].map((byte) => `\\${String(byte).padStart(3, "0")}`).join("");
}

const luaString = (text: string): string => `"${text.replace(unsafe, escaped)}"`;

const luaKey = (key: string): string =>
  /^[A-Za-z_]\w*$/.test(key) && !keywords.has(key) ? key : `[${luaString(key)}]`;

function scalar(value: unknown): string {
  if (typeof value === "string") return luaString(value);
  if (value === Infinity || value === -Infinity) return `${Math.sign(value as number)}/0`;
  return value === null || value === undefined || Number.isNaN(value) ? "nil" : String(value);
}

/** Shorter values cost more to name than to repeat. */
const shortestShared = 24;

/**
 * A table or text that comes more than once is written once, in `t`, which keeps a roster inside a wiki's page.
 * Nulls are left out.
 * @param comment Lines of our own words.
 */
export function toLuaModule(data: object, comment: readonly string[]): string {
  interface Node {
    /** Its text, with its children in their places. */
    parts: (string | Node)[];
    id: number;
    uses: number;
    name?: string;
  }
  const nodes = new Map<string, Node>();

  function partsOf(value: unknown): Node["parts"] {
    if (typeof value !== "object" || value === null) return [scalar(value)];
    const fields = Array.isArray(value)
      ? value.map((item) => ["", item] as const)
      : Object.entries(value).flatMap(([key, item]) =>
          item === null || item === undefined ? [] : [[`${luaKey(key)}=`, item] as const],
        );
    return ["{", ...fields.flatMap(([key, item], index) => [`${index > 0 ? "," : ""}${key}`, nodeOf(item)]), "}"];
  }

  function nodeOf(value: unknown): Node {
    const parts = partsOf(value);
    const key = JSON.stringify(parts.map((part) => (typeof part === "string" ? part : part.id)));
    const known = nodes.get(key);
    if (known) return known;
    for (const part of parts) if (typeof part !== "string") part.uses++;
    const node = { parts, id: nodes.size, uses: 0 };
    nodes.set(key, node);
    return node;
  }

  const shared: string[] = [];
  function write(node: Node, depth: number): string {
    if (node.name) return node.name;
    // The first two levels get a line for each field, so that a wiki's history shows which entry changed.
    const isOpen = depth < 2 && node.parts.length > 1;
    const inner = (part: string | Node): string =>
      typeof part !== "string" ? write(part, depth + 1) : isOpen ? part.replace(/^[,{]/, "$&\n") : part;
    const text = node.parts.map(inner).join("");
    if (node.uses < 2 || text.length < shortestShared) return text;
    node.name = `t[${shared.length + 1}]`;
    shared.push(`${node.name}=${text}`);
    return node.name;
  }

  const body = write(nodeOf(data), 0);
  return [...comment.map((line) => `-- ${line}`), "local t={}", ...shared, `return ${body}`, ""].join("\n");
}
