import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readShare, readTyped } from "../../link/typed-number.js";
import type { ControlProps } from "../parts/control.js";
import { useScenario, useSession } from "../session/use-scenario.js";

/** Each kind of text, with the keypad that a phone opens for it. */
const keypads = { whole: "numeric", decimal: "decimal", decimals: "text", search: "search" } as const;

export interface InputProps extends Partial<ControlProps> {
  name: string;
  placeholder?: string;
  takes?: keyof typeof keypads;
  /** What 100% is, for a field that also takes a share. */
  whole?: number;
  /** For one cell of a list: its text, and the list with other text in that place. */
  cell?: { text: string; listWith(text: string): string | undefined };
}

/** The one box to type in. Its text is the user's until they leave it, whatever the link makes of it. */
export function Input({ name, takes = "whole", whole, cell, ...attributes }: InputProps): JSX.Element {
  const { state, endTyping } = useSession();
  const { text, set, problem, page } = useScenario();
  const [typed, setTyped] = useState<{ text: string; gave?: unknown }>();
  const shown = typed && (typed.gave ?? state.value) === state.value ? typed.text : (cell?.text ?? text(name));

  function apply(given: string): Promise<void> | undefined {
    const read = takes === "search" ? given : readTyped(whole ? readShare(given, whole) : given, takes);
    if (typeof read === "object") return set(name, read, true);
    if (cell) return set(name, cell.listWith(read.replace(/[,:]/g, "?")), true);
    // Clearing a field that has a default must not snap back to it under the user's fingers.
    return set(name, read === "" && !(name in page.link.defaults) ? undefined : read, true);
  }

  function enter(given: string): void {
    const later = apply(given);
    const entered = { text: given, gave: later ? undefined : state.value };
    setTyped(entered);
    void later?.then(() => setTyped((last) => (last === entered ? { text: given, gave: state.value } : last)));
  }

  function nudge(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const value = Number(shown || attributes.placeholder || 0);
    if (!step || Number.isNaN(value) || takes === "search") return;
    event.preventDefault();
    enter(String(Number((value + step).toFixed(6))));
  }

  function leave(): void {
    endTyping();
    if (!problem(name)) setTyped(undefined);
  }

  return (
    <input
      {...attributes}
      type="text"
      name={name}
      inputMode={keypads[takes]}
      autocomplete="off"
      value={shown}
      onInput={(event) => enter(event.currentTarget.value)}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={leave}
      onKeyDown={nudge}
    />
  );
}
