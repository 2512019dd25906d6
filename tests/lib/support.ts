import fc from "fast-check";
import { InputError } from "../../web/lib/index.js";

fc.configureGlobal({ seed: 2017 });

export { fc };

export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The `InputError` that a call throws. Anything else fails the test. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error("The input was accepted");
}
