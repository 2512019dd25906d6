// Writes a wasm module's JavaScript side and its types, from what its describer prints:
// `node generate.mjs DESCRIBER FOLDER/NAME`. Each kind of type crosses in the order of buffer.hpp.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { basename } from "node:path";

const [describer, output] = process.argv.slice(2);

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const unqualified = (name) => name.replace(/^.*::/, "");
const namesIn = (list) =>
  (list.match(/"[^"]*"|\w+/g) ?? []).map((name) => (name.startsWith('"') ? JSON.parse(name) : camelCase(name)));

const enums = new Map();
const structs = new Map();
const calls = [];
const constants = [];

const printed = execFileSync(process.execPath, [describer], { encoding: "utf8" });
for (const line of new Set(printed.trim().split("\n"))) {
  const [kind, label, detail, [, ...types] = []] = JSON.parse(line);
  const name = unqualified(label);
  if (enums.has(name) || structs.has(name)) throw new Error(`Two types are named ${name}; give one an alias`);
  if (kind === "constant") constants.push([name, detail]);
  if (kind === "enum") enums.set(name, namesIn(detail));
  if (kind === "struct") structs.set(name, pairs(namesIn(detail), types));
  if (kind === "call") {
    const [callName, ...parameters] = label.match(/\w+/g);
    calls.push({ name: callName, returns: types[0], parameters: pairs(parameters, types.slice(1)) });
  }
}

function pairs(names, types) {
  if (names.length !== types.length) throw new Error(`(${names.join(", ")}) must name ${types.length} values`);
  return names.map((name, index) => [name, types[index]]);
}

/** The functions that the calls reach, by name. A struct that only enters the core gets no reader. */
const functions = new Map();
function defined(name, source) {
  if (!functions.has(name)) functions.set(name, source());
  return name;
}

const typeOf = ([kind, ...parts]) => kinds[kind].type(...parts);
const read = ([kind, ...parts]) => kinds[kind].read(...parts);
function write([kind, ...parts], value) {
  if (!kinds[kind].write) throw new Error(`A ${kind} can only leave the core`);
  return kinds[kind].write(value, ...parts);
}

const typesOfMembers = (members) => members.map(([key, type]) => `${key}: ${typeOf(type)}`);
const readMembers = (members) => `({ ${members.map(([key, type]) => `${key}: ${read(type)}`).join(", ")} })`;
const writeMembers = (members) => members.map(([key, type]) => `${write(type, `value.${key}`)};`).join(" ");

const enumName = ([, name]) => unqualified(name);
const placesIn = (name) => defined(`placesIn${name}`, () => `new Map(${name}.map((name, place) => [name, place]))`);
const rowsOf = (key, [, item, size]) =>
  enums
    .get(enumName(key))
    .slice(0, size)
    .map((name) => [name, item]);
const tableName = (key, [, item, size]) => `${size}${enumName(key)}${typeOf(item).replace(/\W/g, "")}`;

/** A struct or a table has functions of its own, so that the engine sees one shape of object in each. */
const reader = (name, members) => `${defined(`take${name}`, () => `() => ${readMembers(members)}`)}()`;
const writer = (name, members) => defined(`put${name}`, () => `(value) => { ${writeMembers(members)} }`);

const put = (number) => `(numbers[at++] = ${number})`;
const plain = (type, source) => ({ type: () => type, read: () => source, write: put });

/** For each kind of type: its TypeScript, the expression that reads one, and the statement that writes one. */
const kinds = {
  number: plain("number", "take()"),
  integer: plain("number", "takeInteger()"),
  boolean: plain("boolean", "take() !== 0"),
  text: {
    type: () => "string",
    read: () => `${defined("takeText", () => "() => new TextDecoder().decode(Uint8Array.from(takeList(take)))")}()`,
  },
  enum: {
    type: unqualified,
    read: (name) => `${unqualified(name)}[take()]`,
    write: (value, name) => put(`${placesIn(unqualified(name))}.get(${value})`),
  },
  set: {
    type: (key) => `readonly ${enumName(key)}[]`,
    read: (key) => `((bits) => ${enumName(key)}.filter((_, place) => (bits >>> place) & 1))(take())`,
    write: (value, key) =>
      put(`${value}.reduce((bits, name) => bits | (1 << ${placesIn(enumName(key))}.get(name)), 0)`),
  },
  table: {
    type: (key, values) => `{ ${typesOfMembers(rowsOf(key, values)).join("; ")} }`,
    read: (key, values) => reader(tableName(key, values), rowsOf(key, values)),
    write: (value, key, values) => `${writer(tableName(key, values), rowsOf(key, values))}(${value})`,
  },
  struct: {
    type: unqualified,
    read: (name) => reader(unqualified(name), structs.get(unqualified(name))),
    write: (value, name) => `${writer(unqualified(name), structs.get(unqualified(name)))}(${value})`,
  },
  optional: {
    type: (item) => `${typeOf(item)} | undefined`,
    read: (item) => `(take() ? ${read(item)} : undefined)`,
    write: (value, item) => `${put(`${value} !== undefined`)} && ${write(item, value)}`,
  },
  result: {
    type: (item, problem) => `${typeOf(item)} | ${typeOf(problem)}`,
    read: (item, problem) => `(take() ? ${read(item)} : ${read(problem)})`,
  },
  list: {
    type: (item) => (item[0] === "number" ? "number[]" : `ReadonlyArray<${typeOf(item)}>`),
    read: (item) => (item[0] === "number" ? "takeNumbers()" : `takeList(() => ${read(item)})`),
    write: (value, item) => `putList(${value}, (item) => ${write(item, "item")})`,
  },
  padded: {
    type: (item) => `ReadonlyArray<${typeOf(item)}>`,
    read: (item, size) => `takeList(() => ${read(item)}, ${size})`,
    write: (value, item, size) => `putList(${value}, (item) => ${write(item, "item")}, ${size})`,
  },
  array: {
    type: (item, size) => (size <= 3 ? `[${Array(size).fill(typeOf(item)).join(", ")}]` : `Array<${typeOf(item)}>`),
    read: (item, size) => `takeList(() => ${read(item)}, ${size})`,
    write: (value, item, size) =>
      `(${Array.from({ length: size }, (_, index) => write(item, `${value}[${index}]`)).join(", ")})`,
  },
};

const methods = calls.map(({ name, returns, parameters }) => {
  const writes = parameters.map(([parameter, type]) => `${write(type, `$${parameter}`)}; `).join("");
  const names = parameters.map(([parameter]) => `$${parameter}`).join(", ");
  const body = `do { at = 0; ${writes}} while (lackedRoom()); run(glue.${name}); return ${read(returns)};`;
  return `    ${name}(${names}) { ${body} },`;
});

const notice = "// Generated by wasm/bindings/boundary/generate.mjs.";
const lines = (items, line) => [...items].map(line).join("\n");

writeFileSync(
  `${output}.mjs`,
  `${notice}
import start from "./${basename(output)}.glue.mjs";

${lines(constants, ([name, value]) => `export const ${name} = ${value};`)}
${lines(enums, ([name, values]) => `export const ${name} = ${JSON.stringify(values)};`)}

/** The mark is on the list itself, so that a light module and a whole one both see it. */
export const unchanging = (items) => Object.assign(items, { isUnchanging: true });

export default async function create(wasm) {
  const glue = await start({ wasm });
  let numbers = glue.buffer(512);
  let at = 0;
  /** The numbers of each unchanging list that has crossed. */
  const remembered = new WeakMap();

  /** Numbers past the end of the view are dropped, so the arguments are written again once there is room. */
  function lackedRoom() {
    if (at <= numbers.length) return false;
    numbers = glue.buffer(at);
    return true;
  }
  function putList(items, putItem, most = items.length) {
    if (items.length > most) throw new RangeError("The list is longer than its array");
    const first = at;
    const known = items.isUnchanging && remembered.get(items);
    if (known) {
      at += known.length;
      if (at <= numbers.length) numbers.set(known, first);
      return;
    }
    numbers[at++] = items.length;
    for (const item of items) putItem(item);
    if (items.isUnchanging && at <= numbers.length) remembered.set(items, numbers.slice(first, at));
  }
  function run(call) {
    // The view is out of date if the buffer has grown, and is emptied if the memory has.
    if (call() !== numbers.length) numbers = glue.buffer(0);
    at = 0;
  }
  const take = () => numbers[at++];
  const takeInteger = () => numbers[at++] | 0;
  function takeList(takeItem, length = takeInteger()) {
    const items = [];
    while (items.length < length) items.push(takeItem());
    return items;
  }
  function takeNumbers() {
    const items = new Array(takeInteger());
    for (let index = 0; index < items.length; index++) items[index] = numbers[at++];
    return items;
  }

${lines(functions, ([name, source]) => `  const ${name} = ${source};`)}

  return {
${methods.join("\n")}
  };
}
`,
);

const union = (values) => values.map((value) => JSON.stringify(value)).join(" | ");
const method = ({ name, parameters, returns }) =>
  `  ${name}(${typesOfMembers(parameters).join(", ")}): ${typeOf(returns)};`;

writeFileSync(
  `${output}.d.mts`,
  `${notice}
${lines(constants, ([name]) => `export declare const ${name}: number;`)}
${lines(enums, ([name, values]) => `export type ${name} = ${union(values)};`)}
${lines(enums, ([name]) => `export declare const ${name}: readonly ${name}[];`)}
${lines(structs, ([name, members]) => `export type ${name} = { ${typesOfMembers(members).join("; ")} };`)}

export interface MainModule {
${lines(calls, method)}
}

/** Promises that nothing in a long list will ever change, so that it is turned into numbers only once. */
export function unchanging<Item>(items: Item[]): readonly Item[];

export default function create(wasm: WebAssembly.Module): Promise<MainModule>;
`,
);
