/** Input that a rule set refuses. */
export class InputError extends Error {
  override readonly name = "InputError";

  /**
   * @param field The path to the bad value, such as `attacker.level`.
   * @param problem What is wrong, as the rest of a sentence that starts with the field.
   */
  constructor(
    readonly field: string,
    readonly problem: string,
  ) {
    super(`${field || "The input"} ${problem}`);
  }
}

export const joinPath = (...parts: string[]): string => parts.filter(Boolean).join(".");

/** Runs `work`, and rewrites the field of any `InputError` that it throws. */
export function renamingFields<T>(rename: (field: string) => string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(rename(error.field), error.problem) : error;
  }
}

/** Runs `work` on the part of the input at `path`. */
export function within<T>(path: string, work: () => T): T {
  return renamingFields((field) => joinPath(path, field), work);
}
