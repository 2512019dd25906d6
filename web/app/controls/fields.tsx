import type { ComponentChildren, JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { InputError } from "../../lib/input-error.js";
import { type Named, nameKey } from "../../lib/names.js";
import { keyOfField } from "../../link/format.js";
import type { ControlProps } from "../parts/control.js";
import { useScenario } from "../session/use-scenario.js";
import { problemWords } from "../session/words.js";
import { Input, type InputProps } from "./input.js";

/** Form controls that each edit one link key, and show that key's problem beside them. */

export interface FieldProps {
  /** The link key, or a cell of one that is a list: `foes.0.level`. */
  name: string;
  label: string;
  /** Added to the label for screen readers, where two monsters have the same fields. */
  owner?: string;
}

interface ProblemProps {
  id?: string;
  label: string;
  /** Words are the rest of a sentence that starts with the label. */
  problem?: InputError | string;
}

export function ProblemText({ id, label, problem }: ProblemProps): JSX.Element | null {
  if (!problem) return null;
  return (
    <p class="problem" id={id} role="alert">
      {label} {typeof problem === "string" ? problem : problemWords(problem)}.
    </p>
  );
}

type Controlled = { children(control: ControlProps): ComponentChildren };

/** A control with its label, and its problem if it has one. */
export function LabelledControl({
  name,
  label,
  owner,
  problem,
  children,
}: Partial<FieldProps> & Controlled & Omit<ProblemProps, "id">): JSX.Element {
  const id = useId();
  return (
    <>
      <div class="field">
        <label for={id}>{label}</label>
        {children({
          id,
          name,
          "aria-label": owner && `${owner} ${label}`,
          "aria-invalid": problem ? true : undefined,
          "aria-describedby": problem ? `${id}-problem` : undefined,
        })}
      </div>
      <ProblemText id={`${id}-problem`} label={label.replace(/ \(.*/, "")} problem={problem} />
    </>
  );
}

/** A view shows no field that it does not read, so one set of fields serves every view. */
export function Field(props: FieldProps & Controlled): JSX.Element | null {
  const { reads, problem } = useScenario();
  return reads(keyOfField(props.name)) ? <LabelledControl {...props} problem={problem(props.name)} /> : null;
}

export function InputField({ label, owner, ...input }: FieldProps & InputProps): JSX.Element {
  return (
    <Field name={input.name} {...{ label, owner }}>
      {(control) => <Input {...control} {...input} />}
    </Field>
  );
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
  const { text, set } = useScenario();
  const onPick = (slug: string | undefined): void => void set(field.name, slug);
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
  const { text, set: setKey } = useScenario();
  const [first = "", second = ""] = text(name).split(",");
  const set = (...slugs: (string | undefined)[]): void => void setKey(name, slugs.filter(Boolean).join() || undefined);
  return (
    <>
      <Field name={name} owner={owner} label="Type">
        {(control) => (
          <Select {...control} options={types} none="None" value={first} onPick={(slug) => set(slug, second)} />
        )}
      </Field>
      <Field name={`${name}.1`} owner={owner} label="Second type">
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
    <fieldset class="segments" name={name} aria-label={label}>
      {options.map((option) => (
        <button
          key={option.slug}
          type="button"
          aria-pressed={option.slug === text(name)}
          onClick={() => option.slug !== text(name) && edit({ [name]: option.slug, ...cleared })}
        >
          {option.name}
        </button>
      ))}
    </fieldset>
  );
}

export const choices = (names: Readonly<Record<string, string>>): Named[] =>
  Object.entries(names).map(([slug, name]) => ({ slug, name }));
