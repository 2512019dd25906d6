import { describe, expect, test } from "vitest";
import { importMod, importSave, load, ruleSetNames } from "../../web/lib/index.js";
import { calls, callsOffered, finished } from "./calls.js";
import { fc } from "./support.js";
import { emberMod, filesOf } from "./tuxemon/mod-fixtures.js";

const isObject = (value) => typeof value === "object" && value !== null;

function objectsIn(value, found = new Set<object>()) {
  if (isObject(value) && !found.has(value)) for (const part of Object.values(value)) objectsIn(part, found.add(value));
  return isObject(value) ? found.add(value) : found;
}

/** As Vue's `reactive` does: every object on the way is wrapped, but a frozen one. */
const proxied = (target) =>
  new Proxy(target, {
    get(_, key, receiver) {
      const value = Reflect.get(target, key, receiver);
      return isObject(value) && !Object.isFrozen(value) ? proxied(value) : value;
    },
  });

function wreck(value) {
  for (const part of objectsIn(value)) {
    if (Array.isArray(part)) part.length = 0;
    else for (const key of Object.keys(part)) part[key] = "wrecked";
  }
}

/** The same arguments with another species in place of each, and every level raised. */
function varied(args, species, levels) {
  const slugs = new Map();
  return JSON.parse(JSON.stringify(args), (key, value) => {
    if (key === "level" && value >= 20) return value + levels;
    if (key !== "species" || typeof value !== "string") return value;
    if (!slugs.has(value)) slugs.set(value, species[slugs.size] ?? value);
    return slugs.get(value);
  });
}

async function expectPlain(call, args, shared) {
  const written = JSON.stringify(await call(args));
  const result = await call(args);
  if (!isObject(result)) return;
  expect(JSON.stringify(proxied(await call(proxied(args))))).toBe(written);
  expect(JSON.parse(written)).toStrictEqual(result);
  const given = objectsIn(args);
  expect([...objectsIn(result)].filter((part) => shared.has(part) || given.has(part))).toEqual([]);

  // An edit of one key, before any other is read, changes no other.
  for (const key of Array.isArray(result) ? [] : Object.keys(result).filter((each) => isObject(result[each]))) {
    const edited = await call(args);
    wreck(edited[key]);
    expect({ ...edited, [key]: null }, key).toEqual({ ...result, [key]: null });
  }
  wreck(result);
  expect(JSON.stringify(await call(args))).toBe(written);
}

describe.for(ruleSetNames)("%s", async (name) => {
  const rules = await load(name);
  const dexObjects = objectsIn(rules.dex);
  const slugs = rules.dex?.species.all.map(({ slug }) => slug) ?? ["none"];
  const givesRules = ["withOptions", "withCustom"];

  test("every call has an example", () => {
    const names = callsOffered(rules);
    expect(Object.keys(calls[name])).toEqual(expect.arrayContaining(names));
  });

  const examples = Object.entries(calls[name]).filter(([call]) => call in rules && !givesRules.includes(call));
  test.for(examples)("%s gives plain data of its own", { timeout: 60_000 }, ([call, args]) => {
    const run = (given) => finished(proxied(rules)[call](...given));
    const changes = fc.tuple(fc.array(fc.constantFrom(...slugs), { maxLength: 2 }), fc.nat(4));
    const property = fc.asyncProperty(changes, async ([species, levels]) => {
      const given = varied(args, species, levels);
      fc.pre(species.length + levels === 0 || (await isAccepted(() => run(given))));
      await expectPlain(run, given, dexObjects);
    });
    return fc.assert(property, { examples: [[[[], 0]]], numRuns: /sweep/i.test(call) ? 2 : 6 });
  });

  test.skipIf(!rules.dex)("its dex is read through a Proxy, and cannot be changed", () => {
    const { species } = rules.dex;
    const [first] = species.all;
    expect(new Proxy(species, {}).find(first.name.toUpperCase())).toBe(first);
    expect(new Proxy(species, {}).nameOf(first.slug)).toBe(first.name);
    expect(species.all.reverse().at(-1)).toBe(first);
    expect(species.all[0]).toBe(first);
    const parts = species.all.flatMap((entry) => [...objectsIn(entry)]);
    expect([species, ...parts].filter((part) => !Object.isFrozen(part))).toEqual([]);
  });
});

async function isAccepted(call) {
  try {
    await call();
    return true;
  } catch (error) {
    if ((error as Error).name === "InputError") return false;
    throw error;
  }
}

test("an imported mod or save is plain data, and a loaded mod is the rule set's own", async () => {
  const base = await load("tuxemon");
  const imported = await importMod(filesOf(emberMod));
  const save = await importSave(JSON.stringify({ monsters: [{ slug: "nut" }, { slug: "nut", level: 0 }] }), base);
  const shared = objectsIn(base.dex);
  for (const result of [imported, save]) {
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
    expect([...objectsIn(result)].filter((part) => shared.has(part))).toEqual([]);
  }
  const modded = await load("tuxemon", { data: proxied(imported.data) });
  const before = modded.profile({ species: "cindermole", level: 10 });
  wreck(imported);
  expect(modded.profile({ species: "cindermole", level: 10 })).toEqual(before);
});
