import { InputError } from "./input-error.js";
import type { Remark } from "./remarks.js";
import { decodeText } from "./text-file.js";

export const deepestNesting = 64;

/** A refusal of a whole file. Its `problem` reads on from the file's name. */
export const fileError = (problem: Remark | string): InputError => new InputError("file", problem);

export function checkSize(size: number, limit: number, state = "is"): void {
  if (size > limit) throw fileError(`${state} larger than the limit of ${limit / 2 ** 20} MB`);
}

/** The content of a file as any importer takes it. */
export type FileContent = Uint8Array | ArrayBuffer | string;

export function contentOf(file: FileContent, limit: number): Uint8Array | string {
  const content = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  if (typeof content !== "string" && !(content instanceof Uint8Array)) throw fileError("must be text or bytes");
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
      throw fileError(`is nested deeper than the limit of ${deepestNesting} levels`);
    }
  }
}

/** A file's text, without a byte-order mark or the space around it. */
export const textOf = (file: Uint8Array | string): string =>
  (typeof file === "string" ? file : decodeText(file)).trim();

export function parseJson(text: string): unknown {
  if (text === "") throw fileError("is empty");
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fileError(`is not valid JSON (${(error as Error).message})`);
  }
}
