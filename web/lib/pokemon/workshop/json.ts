import { InputError, within } from "../../input-error.js";
import { contentOf, type FileContent, fileError, parseJson, textOf, withNumericVersion } from "../../json-file.js";
import * as is from "../../schema.js";
import { type Design, type Designs, type Kind, limits, listChecker, type MoveDesign, unfenced } from "./designs.js";
import { fileProblems } from "./remarks.js";

export const workshopVersion = 1;
const formatName = "tuxcalc-workshop";

export interface WorkshopFile extends Designs {
  /** The text of stored entries that were damaged or from a newer version, so that an export is a full copy. */
  unread?: string[];
}

const entries = is.orElse(is.list(is.anything, limits.entries), []);
const members = {
  moves: entries,
  species: entries,
  unread: is.optional(is.list(is.text(limits.bytes), limits.entries)),
};
const fileSchema = is.record({ format: is.anything, version: is.whole(1, workshopVersion), ...members });
// What `readCsv` gives can be written as it is.
const contentsSchema = is.record({ ...members, unknownColumns: is.optional(is.anything) });

export const isNewer = (value: unknown): boolean =>
  is.isRecord(value) && typeof value.version === "number" && value.version > workshopVersion;

export function checkedList(kind: Kind, list: readonly unknown[]): Design[] {
  const check = listChecker(kind);
  const given = within(kind, () => is.parse(is.list(is.anything, limits.entries), list));
  return given.map((entry, index) => within(`${kind}.${index}`, () => check(entry)));
}

/** One entry to a line, which reads and compares well. */
export function writeJson(contents: Partial<WorkshopFile>): string {
  const { moves, species, unread = [] } = is.parse(contentsSchema, contents);
  const lines = (list: unknown[]): string =>
    list.length === 0 ? "[]" : `[\n${list.map((entry) => `    ${JSON.stringify(entry)}`).join(",\n")}\n  ]`;
  const parts = [
    `"format": "${formatName}"`,
    `"version": ${workshopVersion}`,
    `"moves": ${lines(checkedList("moves", moves))}`,
    `"species": ${lines(checkedList("species", species))}`,
    ...(unread.length > 0 ? [`"unread": ${lines(unread)}`] : []),
  ];
  return `{\n  ${parts.join(",\n  ")}\n}\n`;
}

/** One bad entry refuses the whole file, so that none goes missing unnoticed. */
export function readJson(file: FileContent): WorkshopFile {
  const value = withNumericVersion(parseJson(unfenced(textOf(contentOf(file, limits.bytes)))));
  if (!is.isRecord(value) || value.format !== formatName) {
    throw fileError(fileProblems.wrongFormat({ format: formatName }));
  }
  if (isNewer(value)) throw fileError(fileProblems.newerFile());
  try {
    const { moves, species, unread } = is.parse(fileSchema, value);
    return {
      moves: checkedList("moves", moves) as MoveDesign[],
      species: checkedList("species", species),
      ...(unread && { unread }),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, figures, field, message } = error;
    throw fileError({ code, figures: { ...figures, key: field }, text: `cannot be read: ${message}` });
  }
}
