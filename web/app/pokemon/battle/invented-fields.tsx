import type { JSX } from "preact";
import { type Named, titleCase } from "../../../lib/names.js";
import { categories, statNames } from "../../../lib/pokemon/vocabulary.js";
import { InputField, SelectField, TypesField } from "../../controls/fields.js";
import { StatGrid } from "../../controls/stat-grid.js";
import type { SideProps } from "../../views/kit.js";

export const categoryChoices: Named[] = categories.map((slug) => ({ slug, name: titleCase(slug) }));

export function InventedSpeciesFields({ side, owner, types }: SideProps & { types: readonly Named[] }): JSX.Element {
  return (
    <>
      <div class="fields">
        <TypesField name={`${side}.types`} {...{ owner, types }} />
        <InputField name={`${side}.weight`} label="Weight, kg" owner={owner} takes="decimal" placeholder="50" />
      </div>
      <StatGrid {...{ statNames, owner }} name={`${side}.baseStats`} label="Base stats" hint="1 to 255" />
    </>
  );
}

export function InventedMoveFields({ types }: { types: readonly Named[] }): JSX.Element {
  return (
    <div class="fields">
      <SelectField name="move.type" label="Type" none="Typeless" options={types} />
      <SelectField name="move.category" label="Category" options={categoryChoices} />
      <InputField name="move.power" label="Power" />
      <InputField name="move.accuracy" label="Accuracy, %" placeholder="Never misses" />
      <InputField name="move.hits" label="Hits" placeholder="1" />
    </div>
  );
}
