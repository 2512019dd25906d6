import type { InputProps } from "../controls/input.js";

/**
 * A part of a list in the link: a leg, or a meal. An edit starts from the valid list, so that one half-typed cell
 * holds up no other, and resetting it loses nothing else.
 */
export interface Part<Value> {
  /** The link key, and the place in it: `actions.2`. */
  name: string;
  /** With any text that waits in it. */
  shown: Value;
  valid: Value;
  /** The whole list, with another value in this place. */
  listWith(value: Value): string;
}

/** For an `Input` that edits one of a part's texts. */
export function cellOf<Key extends string, Value extends Record<Key, string>>(
  { name, shown, valid, listWith }: Part<Value>,
  key: Key,
): Pick<InputProps, "name" | "cell"> {
  return {
    name: `${name}.${key}`,
    cell: { text: shown[key], listWith: (text) => listWith({ ...valid, [key]: text }) },
  };
}
