import type { JSX } from "preact";
import type { Trainer } from "../../lib/tuxemon/types.js";
import { statNames } from "../../lib/tuxemon/vocabulary.js";
import { choices, InputField, SelectField } from "../controls/fields.js";
import { Panel } from "../controls/panels.js";
import { type Column, Table } from "../controls/table.js";
import { useScenario } from "../session/use-scenario.js";

const trainerColumns: Column<Trainer>[] = [
  { id: "name", label: "Species", value: ({ species }) => species },
  { id: "trains", label: "Gives a point in", value: ({ trains }) => trains.map((stat) => statNames[stat]).join(", ") },
  { id: "value", label: "Its stat", value: ({ value }) => value },
];

export function TrainersPanel({ found }: { found: readonly Trainer[] }): JSX.Element {
  const { scenario } = useScenario();
  const purestFirst = [...found].sort((a, b) => a.trains.length - b.trains.length);
  return (
    <Panel title="Who trains a stat?">
      <div class="fields">
        <SelectField name="train.stat" label="Stat to train" options={choices(statNames)} />
        <InputField name="train.level" label="Their level" placeholder={scenario["a.level"]} />
      </div>
      <p class="verdict">
        {found.length > 0 ? `${found.length} species would, untrained.` : "No species is higher at that level."}
      </p>
      {found.length > 0 && (
        <Table label="Species that train it" columns={trainerColumns} rows={purestFirst} pageSize={8} />
      )}
    </Panel>
  );
}
