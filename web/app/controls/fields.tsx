import type { ComponentChildren, JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { type Named, nameKey } from "../../lib/names.js";
import { useScenario } from "../session/use-scenario.js";

/** Form controls that each edit one link key, and show that key's problem beside them. */

export interface FieldProps {
  /** The link key. */
  name: string;
  label: string;
  /** Added to the label for screen readers, where two monsters have the same fields. */
  owner?: string;
}

export interface ControlProps {
  id: string;
  "aria-label"?: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
}

export function ProblemText({
  id,
  label,
  problem,
}: {
  id?: string;
  label: string;
  problem?: string;
}): JSX.Element | null {
  if (!problem) return null;
  return (
    <p class="problem" id={id} role="alert">
      {label} {problem}.
    </p>
  );
}

type Controlled = { children(control: ControlProps): ComponentChildren };

/** A control with its label, and its problem if it has one. */
export function LabelledControl({
  label,
  owner,
  problem,
  children,
}: Omit<FieldProps, "name"> & Controlled & { problem?: string }): JSX.Element {
  const id = useId();
  return (
    <>
      <div class="field">
        <label for={id}>{label}</label>
        {children({
          id,
          "aria-label": owner && `${owner} ${label}`,
          "aria-invalid": problem ? true : undefined,
          "aria-describedby": problem && `${id}-problem`,
        })}
      </div>
      <ProblemText id={`${id}-problem`} label={label.replace(/ \(.*/, "")} problem={problem} />
    </>
  );
}

export function Field({ name, ...rest }: FieldProps & Controlled): JSX.Element {
  return <LabelledControl {...rest} problem={useScenario().problems.get(name)} />;
}

interface InputProps extends Partial<ControlProps> {
  name: string;
  placeholder?: string;
  keypad?: "numeric" | "decimal" | "search" | "text";
}

export function Input({ name, keypad = "numeric", ...attributes }: InputProps): JSX.Element {
  const { text, edit, page } = useScenario();
  // Clearing a field that has a default must not snap back to it under the user's fingers.
  const set = (value: string): void =>
    edit({ [name]: value === "" && !(name in page.link.defaults) ? undefined : value });
  const isNumber = keypad === "numeric" || keypad === "decimal";

  function nudge(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const value = Number(text(name) || attributes.placeholder || 0);
    if (!isNumber || !step || Number.isNaN(value)) return;
    event.preventDefault();
    set(String(Number((value + step).toFixed(6))));
  }

  return (
    <input
      {...attributes}
      type="text"
      inputMode={keypad}
      autocomplete="off"
      value={text(name)}
      onInput={(event) => set(event.currentTarget.value)}
      onFocus={(event) => isNumber && event.currentTarget.select()}
      onKeyDown={nudge}
    />
  );
}

export function InputField({ placeholder, keypad, ...field }: FieldProps & InputProps): JSX.Element {
  return <Field {...field}>{(control) => <Input {...control} {...{ name: field.name, placeholder, keypad }} />}</Field>;
}

interface SelectProps extends Partial<ControlProps> {
  options: readonly Named[];
  /** The label of an extra first choice that leaves the value unset. */
  none?: string;
  value: string;
  onPick(slug: string | undefined): void;
}

export function Select({ options, none, value, onPick, ...attributes }: SelectProps): JSX.Element {
  const isPicked = ({ slug, name }: Named): boolean =>
    value !== "" && [slug, name].map(nameKey).includes(nameKey(value));
  const picked = options.find(({ slug }) => slug === value) ?? options.find(isPicked);
  // Preact passes over elements that it has seen, and the options outnumber all else that an edit draws.
  const listed = useMemo(
    () =>
      options.map(({ slug, name }) => (
        <option key={slug} value={slug}>
          {name}
        </option>
      )),
    [options],
  );
  return (
    <select
      {...attributes}
      value={picked?.slug ?? ""}
      onChange={(event) => onPick(event.currentTarget.value || undefined)}
    >
      {none && <option value="">{none}</option>}
      {listed}
    </select>
  );
}

export function SelectField({
  options,
  none,
  ...field
}: FieldProps & Pick<SelectProps, "options" | "none">): JSX.Element {
  const { text, edit } = useScenario();
  const onPick = (slug: string | undefined): void => edit({ [field.name]: slug });
  return (
    <Field {...field}>
      {(control) => <Select {...control} {...{ options, none, onPick }} value={text(field.name)} />}
    </Field>
  );
}

/** Two selects for a key that lists up to two types. */
export function TypesField({
  name,
  owner,
  types,
}: Omit<FieldProps, "label"> & { types: readonly Named[] }): JSX.Element {
  const { text, edit } = useScenario();
  const [first = "", second = ""] = text(name).split(",");
  const set = (...slugs: (string | undefined)[]): void => edit({ [name]: slugs.filter(Boolean).join() || undefined });
  return (
    <>
      <Field name={name} owner={owner} label="Type">
        {(control) => (
          <Select {...control} options={types} none="None" value={first} onPick={(slug) => set(slug, second)} />
        )}
      </Field>
      <Field name="" owner={owner} label="Second type">
        {(control) => (
          <Select {...control} options={types} none="None" value={second} onPick={(slug) => set(first, slug)} />
        )}
      </Field>
    </>
  );
}

/** A row of buttons of which one is pressed. */
export function Segments(props: FieldProps & { options: readonly Named[]; clears?: string[] }): JSX.Element {
  const { name, label, options, clears = [] } = props;
  const { text, edit } = useScenario();
  const cleared = Object.fromEntries(clears.map((key) => [key, undefined]));
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.slug}
          type="button"
          aria-pressed={option.slug === text(name)}
          onClick={() => edit({ [name]: option.slug, ...cleared })}
        >
          {option.name}
        </button>
      ))}
    </fieldset>
  );
}

export const choices = (names: Readonly<Record<string, string>>): Named[] =>
  Object.entries(names).map(([slug, name]) => ({ slug, name }));
