import { unwrap } from "../core.js";
import type { Core } from "./core.js";
import { ruleOf } from "./packed-dex.js";

/** The core's enums and the layout of its records, as it describes them, and its inbox and outbox. */

export type EnumName =
  | "Type"
  | "Stat"
  | "Category"
  | "Status"
  | "Weather"
  | "Terrain"
  | "Gender"
  | "Form"
  | "Formula"
  | "Ability"
  | "Item"
  | "Special"
  | "Flag"
  | "SideCondition"
  | "FieldCondition";

export class Wire {
  readonly #lines: Map<string, string>;
  readonly #enums = new Map<EnumName, Map<string, number>>();
  #inbox: Int32Array = new Int32Array();

  constructor(readonly core: Core) {
    this.#lines = new Map(
      core
        .vocabulary()
        .split("\n")
        .map((line) => line.split("=") as [string, string]),
    );
  }

  /** An enum's values, in order, in lower-case letters. */
  names(name: EnumName): string[] {
    return (this.#lines.get(name) as string).split(",").map(ruleOf);
  }

  /** The number of a value, spelled in any way; undefined if the enum lacks it. */
  find(name: EnumName, value: string): number | undefined {
    let numbers = this.#enums.get(name);
    if (!numbers) {
      numbers = new Map(this.names(name).map((each, index) => [each, index]));
      this.#enums.set(name, numbers);
    }
    const found = numbers.get(value) ?? numbers.get(ruleOf(value));
    if (found !== undefined) numbers.set(value, found);
    return found;
  }

  /** 0, which is each enum's "none", for a value that is absent or that no rule names. */
  number(name: EnumName, value: string | undefined): number {
    return value === undefined ? 0 : (this.find(name, value) ?? 0);
  }

  bits(name: EnumName, values: readonly string[]): number {
    let bits = 0;
    for (const value of values) {
      const bit = this.find(name, value);
      if (bit !== undefined) bits |= 1 << bit;
    }
    return bits;
  }

  /** Where each member of a record starts. `members` must be all of them, so that the two sides cannot drift apart. */
  layout<const Member extends string>(record: string, members: readonly Member[]): Record<Member | "size", number> {
    const pairs = (this.#lines.get(record) as string).split(" ").map((pair) => pair.split(":") as [string, string]);
    if (pairs.map(([name]) => name).join() !== `${members},size`)
      throw new Error(`The core's ${record} has other members`);
    return Object.fromEntries(pairs.map(([name, offset]) => [name, Number(offset)])) as Record<Member | "size", number>;
  }

  /** At least `size` zeros. A view is emptied when memory grows, so it is fetched again then. */
  inbox(size: number): Int32Array {
    if (this.#inbox.length < size) this.#inbox = this.core.inbox(size);
    return this.#inbox.fill(0, 0, size);
  }

  /** What a call left in the outbox, until the next call; or its refusal, thrown. */
  outbox(answer: ReturnType<Core["stats"]>): Float64Array {
    unwrap(answer);
    return this.core.outbox();
  }
}
