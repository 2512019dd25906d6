import { InputError } from "../../lib/input-error.js";

/** The core's refusal to guess a figure that no source gives. Its `field` is where the user can give one. */
export const isMissingFigure = (error: InputError): boolean => error.code === "missingFigure";

export type OrMissing<Result> = { result: Result; missing?: undefined } | { result?: undefined; missing: string };

/** For a caller that asks the user for such a figure, and so takes it for no mistake. */
export function orMissing<Result>(work: () => Result): OrMissing<Result> {
  try {
    return { result: work() };
  } catch (error) {
    if (error instanceof InputError && isMissingFigure(error)) return { missing: error.field };
    throw error;
  }
}
