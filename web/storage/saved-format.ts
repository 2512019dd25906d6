import { InputError, within } from "../lib/input-error.js";
import { contentOf, type FileContent, fileError, parseJson, textOf, withNumericVersion } from "../lib/json-file.js";
import * as is from "../lib/schema.js";

/** The saved-monsters file, and its entries, which are stored one by one as JSON text. */

export const savedVersion = 1;
/** More than a browser's storage holds. There is no limit on the count, which an export could pass. */
export const largestSavedFile = 32 * 2 ** 20;
const formatName = "tuxcalc-saved-monsters";

export interface SavedMonster {
  /** The name of its rule set, which need not be one that this version has. */
  rules: string;
  name: string;
  /** Checked by its rule set, when it is used. */
  monster: object;
}

export type Entry = ({ kind: "monster" } & SavedMonster) | { kind: "newer"; name?: string } | { kind: "damaged" };

const versionSchema = is.whole(1, 9999);
const entrySchema = is.record({ version: versionSchema, rules: is.text(), name: is.text(), monster: is.anything });

const isNewer = (value: unknown): boolean =>
  is.isRecord(value) && typeof value.version === "number" && value.version > savedVersion;

function checked(value: unknown): SavedMonster {
  const { rules, name, monster } = is.parse(entrySchema, value);
  if (!is.isRecord(monster)) throw new InputError("monster", "must be an object");
  return { rules, name, monster };
}

export const entryText = ({ rules, name, monster }: SavedMonster): string =>
  JSON.stringify({ version: savedVersion, ...checked({ version: savedVersion, rules, name, monster }) });

export function readEntry(text: string): Entry {
  try {
    const value = parseJson(text);
    if (!isNewer(value)) return { kind: "monster", ...checked(value) };
    const { name } = value as { name?: unknown };
    return { kind: "newer", name: typeof name === "string" ? name : undefined };
  } catch (error) {
    if (error instanceof InputError) return { kind: "damaged" };
    throw error;
  }
}

const withSortedKeys = (_key: string, value: unknown): unknown =>
  is.isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

export const isSameMonster = (a: object, b: object): boolean =>
  JSON.stringify(a, withSortedKeys) === JSON.stringify(b, withSortedKeys);

/** Equal for entries that differ only in the order of their keys. */
export const identityOf = (text: string): string =>
  readEntry(text).kind === "damaged" ? text : JSON.stringify(JSON.parse(text), withSortedKeys);

/** Even a damaged entry goes in, as its text, so that an export is always a full copy. */
function writeSavedFile(texts: readonly string[]): string {
  const lines = texts.map((text) =>
    JSON.stringify(readEntry(text).kind === "damaged" ? { damaged: text } : JSON.parse(text)),
  );
  const monsters = `[${lines.map((line) => `\n    ${line}`).join(",")}\n  ]`;
  return `{\n  "format": "${formatName}",\n  "version": ${savedVersion},\n  "monsters": ${monsters}\n}\n`;
}

/** One file, unless that would be too large to import. */
export function writeSavedFiles(texts: readonly string[]): string[] {
  const file = writeSavedFile(texts);
  if (texts.length < 2 || new Blob([file]).size <= largestSavedFile) return [file];
  const half = texts.length >> 1;
  return [texts.slice(0, half), texts.slice(half)].flatMap(writeSavedFiles);
}

function importedText(value: unknown, fileVersion: number): string {
  if (is.isRecord(value) && typeof value.damaged === "string") return value.damaged;
  const entry = is.isRecord(value) ? withNumericVersion({ version: fileVersion, ...value }) : value;
  return isNewer(entry) ? JSON.stringify(entry) : entryText(checked(entry));
}

const fileSchema = is.record({
  format: is.anything,
  version: versionSchema,
  monsters: is.list(is.anything, largestSavedFile),
});

/** The text of each entry. One bad entry refuses the whole file, so that none goes missing unnoticed. */
export function readSavedFile(file: FileContent): string[] {
  const value = withNumericVersion(parseJson(textOf(contentOf(file, largestSavedFile))));
  if (!is.isRecord(value) || value.format !== formatName) {
    throw fileError(`is not a file of saved monsters: its format must be “${formatName}”`);
  }
  try {
    const known = isNewer(value) ? { format: value.format, version: value.version, monsters: value.monsters } : value;
    const { version, monsters } = is.parse(fileSchema, known);
    return monsters.map((entry, index) => within(`monsters.${index}`, () => importedText(entry, version)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw fileError(`${isNewer(value) ? "is from a newer version of Tuxcalc" : "cannot be read"}: ${error.message}`);
  }
}
