import type { JSX } from "preact";
import type { Catalogue } from "../../../lib/names.js";
import { type Dated, isIn } from "../../../lib/pokemon/vocabulary.js";
import { Field, type FieldProps, Select } from "../../controls/fields.js";
import { useScenario } from "../../session/use-scenario.js";

interface Props extends FieldProps {
  catalogue: Catalogue<Dated>;
  none: string;
  generation?: number;
}

/** A select of what a generation has, which also follows a link's other names for it: `brn`, `sandstorm`. */
export function NamedSelect({ catalogue, none, generation = 9, ...field }: Props): JSX.Element | null {
  const { text, set } = useScenario();
  const options = catalogue.all.filter((entry) => isIn(generation, entry));
  if (options.length === 0) return null;
  const value = catalogue.find(text(field.name))?.slug ?? "";
  return (
    <Field {...field}>
      {(control) => <Select {...control} {...{ options, none, value }} onPick={(slug) => set(field.name, slug)} />}
    </Field>
  );
}
