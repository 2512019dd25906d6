import { test } from "vitest";
import { InputError } from "../../../web/lib/index.js";
import { fc } from "../support.js";

/** The `fuzz` task sets this, for a long run from a fresh seed. A failure prints the seed and the shrunken input. */
const seconds = Number(process.env.FUZZ_SECONDS);
const longRun = { seed: Date.now() % 2 ** 31, numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 };

export function fuzz(title, numRuns, input, check) {
  const property = fc.asyncProperty(input, async (value) => void (await check(value)));
  test(title, { ...(seconds && { timeout: 0 }) }, () => fc.assert(property, seconds ? longRun : { numRuns }));
}

/** What `work` gives, or undefined if it refuses its input in the proper way. Any other error fails the test. */
export async function unlessRefused(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

export const pick = (items) => fc.nat(items.length - 1).map((index) => items[index]);

export const edges = [
  ...[-7, -6, -1, -0, 0, 0.001, 0.5, 1, 1.5, 2, 3, 4, 5, 6, 10, 15, 16, 31, 40, 50, 51, 99, 100, 101, 150, 200],
  ...[252, 255, 256, 999, 9999, 65536, 1e6, 1e8, 2 ** 31, 2 ** 32 + 1, 1e21],
];

export const hostileText = fc.oneof(
  fc.string({ unit: "binary", maxLength: 6 }),
  pick(["", " ", "__proto__", "constructor", "toString", "<b>", "=1+1", "\ud800", "\0", "%", "none", "custom"]),
  pick([",", ":", "::,", "|", '"', "-", "1e3", "1,5", "0x10", "９", "9".repeat(400), "x".repeat(400)]),
);

export const hostileJson = fc.oneof(
  { weight: 3, arbitrary: pick(edges) },
  { weight: 2, arbitrary: hostileText },
  pick([null, true, false, [], {}, [[]], [null], [{}], { toString: 1, valueOf: 1 }, JSON.parse('{"__proto__":{}}')]),
  fc.jsonValue({ maxDepth: 2 }),
);

const isBranch = (value) => Array.isArray(value) || value?.constructor === Object;

const pathsIn = (tree) => [
  [],
  ...(isBranch(tree) ? Object.keys(tree) : []).flatMap((key) => pathsIn(tree[key]).map((path) => [key, ...path])),
];

const valueAt = (tree, path) => path.reduce((branch, key) => branch[key], tree);

function replacing(tree, [key, ...rest], value) {
  if (key === undefined) return value;
  const inner = replacing(tree[key], rest, value);
  return Array.isArray(tree) ? tree.with(Number(key), inner) : { ...tree, [key]: inner };
}

/** A valid tree with a few of its values removed, replaced, or taken from elsewhere in it. */
export function mutatedTree(sample, values = hostileJson) {
  const own = pick(pathsIn(sample)).map((path) => valueAt(sample, path));
  const value = fc.oneof({ weight: 6, arbitrary: values }, own, fc.constant(undefined));
  return fc.array(fc.tuple(fc.nat(), value), { minLength: 1, maxLength: 3 }).map((edits) =>
    edits.reduce((tree, [place, replacement]) => {
      const paths = pathsIn(tree);
      return replacing(tree, paths[place % paths.length], replacement);
    }, sample),
  );
}

/** Valid text with a few of its words and marks replaced. */
export function mutatedText(sample) {
  const tokens = sample.match(/[\p{L}\d_.]+|./gsu);
  const token = fc.oneof(pick(tokens), pick(edges).map(String), hostileText);
  return fc
    .array(fc.tuple(fc.nat(tokens.length - 1), token), { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((all, [place, text]) => all.with(place, text), tokens).join(""));
}

/** Valid bytes with a few changed, and perhaps cut short. */
export const mutatedBytes = (sample) =>
  fc
    .tuple(fc.array(fc.tuple(fc.nat(sample.length - 1), fc.nat(255)), { maxLength: 4 }), fc.nat(sample.length * 4))
    .map(([edits, length]) =>
      edits.reduce((bytes, [at, byte]) => bytes.with(at, byte), Uint8Array.from(sample)).slice(0, length),
    );

export const mutatedJsonFile = (sample) =>
  fc.oneof(
    { weight: 4, arbitrary: mutatedTree(sample).map((tree) => JSON.stringify(tree) ?? "") },
    mutatedText(JSON.stringify(sample)),
    mutatedBytes(Buffer.from(JSON.stringify(sample))),
  );
