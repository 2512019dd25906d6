import { InputError } from "../../input-error.js";
import type { Catalogue, Named } from "../../names.js";
import type { Remark } from "../../remarks.js";
import * as is from "../../schema.js";

/** What is wrong with one line. Its words are only made if it is listed, as the nearest names are slow to find. */
export class Mistake {
  constructor(readonly explain: () => Remark) {}
}

export const mistake = (remark: Remark): Mistake => new Mistake(() => remark);

/** The API's objection, said of a part of a set. */
export const saidOf = (what: string, { code, figures, problem }: InputError): Remark => ({
  code,
  figures,
  text: `${what} ${problem}`,
});

/** The API's objection to a call, if it has one. */
export function objectionTo(call: () => unknown): InputError | undefined {
  try {
    call();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** @param refuse A call that fails for this name, if there is one with a better message than the catalogue's. */
export function lookUp<Entry extends Named>(
  what: string,
  catalogue: Catalogue<Entry>,
  name: string,
  refuse: () => unknown = () => is.parse(is.entryOf(catalogue), name),
): Entry {
  const entry = catalogue.find(name);
  if (!entry) throw new Mistake(() => saidOf(`the ${what}`, objectionTo(refuse) as InputError));
  return entry;
}
