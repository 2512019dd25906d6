import type { Figures, Remark } from "./remarks.js";

/** A sentence that has no code of its own gets the code `other`. */
const asRemark = (said: string | Remark): Remark =>
  typeof said === "string" ? { code: "other", figures: {}, text: said } : said;

/** Input that a rule set refuses. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** What is wrong, as the rest of a sentence that starts with the field. */
  readonly problem: string;
  /** The same for a program: the kind of problem, such as `range`, and its figures, such as `least` and `most`. */
  readonly code: string;
  readonly figures: Figures;

  /** @param field The path to the bad value, such as `attacker.level`. */
  constructor(
    readonly field: string,
    problem: string | Remark,
  ) {
    const { code, figures, text } = asRemark(problem);
    super(`${field || "The input"} ${text}`);
    this.problem = text;
    this.code = code;
    this.figures = figures;
  }
}

export const joinPath = (...parts: string[]): string => parts.filter(Boolean).join(".");

export const remarkOf = ({ code, figures, problem }: InputError): Remark => ({ code, figures, text: problem });

/** An error as a remark of its own, with the field among its figures. */
export const remarkWithField = ({ code, figures, field }: InputError, text: string): Remark => ({
  code,
  figures: { ...figures, field },
  text,
});

/** The same problem, with another field. */
export const movedTo = (field: string, error: InputError): InputError => new InputError(field, remarkOf(error));

/** Runs `work`, and rewrites the field of any `InputError` that it throws. */
export function renamingFields<T>(rename: (field: string) => string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? movedTo(rename(error.field), error) : error;
  }
}

/** Runs `work` on the part of the input at `path`. */
export function within<T>(path: string, work: () => T): T {
  return renamingFields((field) => joinPath(path, field), work);
}
