import { InputError } from "./input-error.js";
import { toNumber } from "./number-text.js";
import { phrasebook, type Remark } from "./remarks.js";
import { bytesIn, decodeText } from "./text-file.js";

export const deepestNesting = 64;

const fileProblems = phrasebook({
  tooLarge: ({ most, isUnpacked }: { most: number; isUnpacked: boolean }) =>
    `${isUnpacked ? "unpacks to something" : "is"} larger than the limit of ${most / 2 ** 20} MB`,
  notFile: () => "must be text or bytes",
  tooDeep: ({ most }: { most: number }) => `is nested deeper than the limit of ${most} levels`,
  emptyFile: () => "is empty",
  notJson: ({ detail }: { detail: string }) => `is not valid JSON (${detail})`,
});

/** A refusal of a whole file. Its `problem` reads on from the file's name. */
export const fileError = (problem: Remark | string): InputError => new InputError("file", problem);

export function checkSize(size: number, limit: number, isUnpacked = false): void {
  if (size > limit) throw fileError(fileProblems.tooLarge({ most: limit, isUnpacked }));
}

/** The content of a file as any importer takes it. */
export type FileContent = Uint8Array | ArrayBuffer | string;

export function contentOf(file: FileContent, limit: number): Uint8Array | string {
  const content = typeof file === "string" ? file : bytesIn(file);
  if (content === undefined) throw fileError(fileProblems.notFile());
  checkSize(content.length, limit);
  return content;
}

function checkNesting(text: string): void {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') isInString = !isInString;
    else if (isInString) at += mark === "\\" ? 1 : 0;
    else if (mark === "]" || mark === "}") depth--;
    else if ((mark === "[" || mark === "{") && ++depth > deepestNesting) {
      throw fileError(fileProblems.tooDeep({ most: deepestNesting }));
    }
  }
}

/** A file's text, without a byte-order mark or the space around it. */
export const textOf = (file: Uint8Array | string): string =>
  (typeof file === "string" ? file : decodeText(file)).trim();

export function parseJson(text: string): unknown {
  if (text === "") throw fileError(fileProblems.emptyFile());
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fileError(fileProblems.notJson({ detail: (error as Error).message }));
  }
}

/** The same file or entry, with a `version` that was written as text, such as "1", read as its number. */
export function withNumericVersion(value: unknown): unknown {
  const { version } = Object(value);
  return typeof version === "string" ? { ...(value as object), version: toNumber(version) } : value;
}
