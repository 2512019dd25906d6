import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { InputError } from "../../../lib/input-error.js";
import type { Named } from "../../../lib/names.js";
import { percentOf, readNumber, shareOf } from "../../../lib/pokemon/workshop/cells.js";
import { inPercent } from "../../../lib/pokemon/workshop/remarks.js";
import { LabelledControl, Select } from "../../controls/fields.js";
import type { ControlProps } from "../../parts/control.js";
import { Icon } from "../../parts/icon.js";
import { type Choice, Picker } from "../../parts/picker.js";

/** The editors' controls. They hold a design, which no link does, so they cannot be the link's fields. */

export const Refusal = createContext<InputError | undefined>(undefined);

export interface FormProps<Draft> {
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

interface Placed {
  /** Where its value is in the design, for showing a refusal beside it. */
  path: string;
  label: string;
  /** Said before the label, where several rows have the same controls. */
  owner?: string;
}

export function Labelled(props: Placed & { children(control: ControlProps): ComponentChildren }): JSX.Element {
  const refusal = useContext(Refusal);
  return <LabelledControl {...props} problem={refusal?.field === props.path ? inPercent(refusal) : undefined} />;
}

/** What is no number stays text, for the design's check to refuse. */
function typedValue(text: string, isShare: boolean): number | string | undefined {
  if (text.trim() === "") return undefined;
  try {
    const value = readNumber((isShare ? text.replace("%", "") : text).trim());
    return isShare && typeof value === "number" ? shareOf(value) : value;
  } catch (error) {
    if (error instanceof InputError) return text;
    throw error;
  }
}

interface NumberProps extends Placed {
  value: number | undefined;
  /** What an empty field stands for. */
  fallback?: number;
  /** A fraction, typed as a percentage. */
  isShare?: boolean;
  disabled?: boolean;
  onChange(value: number | undefined): void;
}

export function NumberField(props: NumberProps): JSX.Element {
  const { value, fallback, isShare = false, disabled, onChange, ...placed } = props;
  const [typed, setTyped] = useState("");
  const show = (number?: number): string =>
    `${isShare && typeof number === "number" ? percentOf(number) : (number ?? "")}`;
  function onInput({ currentTarget: { value: text } }: { currentTarget: HTMLInputElement }): void {
    setTyped(text);
    onChange(typedValue(text, isShare) as number | undefined);
  }
  return (
    <Labelled {...placed}>
      {(control) => (
        <input
          {...{ ...control, disabled, onInput }}
          type="text"
          inputMode="decimal"
          autocomplete="off"
          placeholder={show(fallback)}
          value={typedValue(typed, isShare) === value ? typed : show(value)}
        />
      )}
    </Labelled>
  );
}

interface ChoiceProps extends Placed {
  options: readonly Named[];
  none?: string;
  value: string | number | undefined;
  onPick(slug: string | undefined): void;
}

export function ChoiceField({ options, none, value, onPick, ...placed }: ChoiceProps): JSX.Element {
  return (
    <Labelled {...placed}>
      {(control) => <Select {...control} {...{ options, none, onPick }} value={String(value ?? "")} />}
    </Labelled>
  );
}

interface SearchProps extends Placed {
  options: readonly Choice[];
  shown?: string;
  placeholder?: string;
  onPick(name: string): void;
}

export function SearchField({
  options,
  shown = "",
  placeholder = "Search",
  onPick,
  ...placed
}: SearchProps): JSX.Element {
  const pick = (picked: string): void => onPick(options.find(({ slug }) => slug === picked)?.name ?? picked);
  return (
    <Labelled {...placed}>
      {(control) => <Picker {...control} {...{ options, shown, placeholder }} onPick={pick} />}
    </Labelled>
  );
}

export function RemoveButton({ what, onClick }: { what: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="quiet" aria-label={`Remove ${what}`} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

/** Whole numbers to pick from, highest first, since a phone's keypad has no minus. */
export const signedRange = (least: number, most: number): Named[] =>
  Array.from({ length: most - least + 1 }, (_, index) => most - index).map((value) => ({
    slug: String(value),
    name: value > 0 ? `+${value}` : String(value).replace("-", "−"),
  }));

export const without = <Item,>(items: readonly Item[], index: number): Item[] => items.filter((_, at) => at !== index);

export const replacing = <Item,>(items: readonly Item[], index: number, changes: Partial<Item>): Item[] =>
  items.map((item, at) => (at === index ? { ...item, ...changes } : item));
