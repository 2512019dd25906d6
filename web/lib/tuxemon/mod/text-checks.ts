import { limits, OverLimit } from "./limits.js";
import { modProblems } from "./remarks.js";

/** The encodings that `decodeText` reads. "CHARSET" is the blank that gettext's templates leave. */
const readable = /^(utf-?(8|16(le|be)?)|(us-)?ascii|iso-?8859-1|latin-?1|(windows-|cp)1252|charset)$/i;

/** Refuses a file that would otherwise be read as other letters than were meant. */
export function checkEncoding(path: string, text: string, declared: string | undefined): void {
  if (text.includes("\0")) throw new OverLimit(path, modProblems.notText());
  if (declared && !readable.test(declared)) throw new OverLimit(path, modProblems.otherEncoding({ declared }));
}

export const tooDeep = (path: string): OverLimit =>
  new OverLimit(path, modProblems.valuesTooDeep({ most: limits.nesting }));
