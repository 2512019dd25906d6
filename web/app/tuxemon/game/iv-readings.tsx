import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Dex } from "../../../lib/tuxemon/dex.js";
import { maxReadings } from "../../../lib/tuxemon/game/iv-finder.js";
import type { TuxemonStat } from "../../../lib/tuxemon/types.js";
import { maxLevel, statNames, stats } from "../../../lib/tuxemon/vocabulary.js";
import { cellOf, hasAny, type Row, withCell, writtenRows } from "../../../link/tuxemon/iv-rows.js";
import { Field, InputField, ProblemText } from "../../controls/fields.js";
import { Input, type InputProps } from "../../controls/input.js";
import { Fold, Panel } from "../../controls/panels.js";
import { shortStatName } from "../../controls/stat-grid.js";
import { Icon } from "../../parts/icon.js";
import { Picker } from "../../parts/picker.js";
import { useScenario } from "../../session/use-scenario.js";

interface Props {
  dex: Dex;
  rows: readonly Row[];
  /** Shown faintly in the first reading, until a stat is typed. */
  example?: Row;
}

interface ReadingProps extends Props {
  index: number;
}

const cellAt = ({ rows, index }: ReadingProps, column: string): InputProps => ({
  name: `readings.${index}.${column}`,
  cell: {
    text: cellOf(rows[index] ?? [], column),
    listWith: (typed) => writtenRows(withCell(rows, index, column, typed)),
  },
});

interface CellsProps {
  reading: ReadingProps;
  group: "stats" | "training";
  legend: string;
  placeholder(stat: TuxemonStat): string | undefined;
}

function StatCells({ reading, group, legend, placeholder }: CellsProps): JSX.Element {
  const { problem } = useScenario();
  const id = useId();
  const path = `readings.${reading.index}.${group}`;
  const wrong = stats.find((stat) => problem(`${path}.${stat}`));
  const isWrong = (stat: TuxemonStat): boolean => (wrong ? stat === wrong : problem(path) !== undefined);
  const labelOf = (stat: TuxemonStat): string => `${statNames[stat]}${group === "training" ? " training points" : ""}`;
  return (
    <fieldset class="stat-grid">
      <legend>{legend}</legend>
      <div>
        {stats.map((stat) => (
          <div key={stat}>
            <label for={`${id}-${stat}`}>{shortStatName(statNames[stat])}</label>
            <Input
              {...cellAt(reading, `${group}.${stat}`)}
              id={`${id}-${stat}`}
              aria-label={`Reading ${reading.index + 1} ${labelOf(stat)}`}
              aria-invalid={isWrong(stat) || undefined}
              aria-describedby={isWrong(stat) ? id : undefined}
              placeholder={placeholder(stat)}
            />
          </div>
        ))}
      </div>
      <ProblemText id={id} label={wrong ? labelOf(wrong) : legend} problem={problem(path)} />
    </fieldset>
  );
}

function ReadingFields(reading: ReadingProps): JSX.Element {
  const { dex, rows, index, example } = reading;
  const { set, text, problem } = useScenario();
  const row = rows[index] ?? [];
  const owner = `Reading ${index + 1}`;
  const hasTraining = hasAny(row, "training");
  const species = cellOf(row, "species") && dex.species.nameOf(cellOf(row, "species"));

  return (
    <div class="stack">
      <div class="foe">
        <h3>{owner}</h3>
        <InputField {...cellAt(reading, "level")} label="Level" owner={owner} />
        <button
          type="button"
          class="quiet"
          aria-label={`Remove reading ${index + 1}`}
          disabled={!text("readings")}
          onClick={() => set("readings", writtenRows(rows.filter((_, at) => at !== index)))}
        >
          <Icon name="close" />
        </button>
      </div>
      <StatCells
        reading={reading}
        group="stats"
        legend="Stats on screen"
        placeholder={(stat) => example && cellOf(example, `stats.${stat}`)}
      />
      <Fold
        title="If it was different then"
        summary={[species, hasTraining && "training"].filter(Boolean).join(", ")}
        isNeeded={problem(`readings.${index}.training`) !== undefined}
      >
        <StatCells
          reading={reading}
          group="training"
          legend="Training points then"
          placeholder={(stat) => (!hasTraining && text(`a.training.${stat}`)) || "0"}
        />
        <Field name={`readings.${index}.species`} label="Species then" owner={owner}>
          {(control) => (
            <Picker
              {...control}
              options={[{ slug: "", name: "The same" }, ...dex.species.all]}
              shown={species}
              placeholder="The same"
              onPick={(slug) => set("readings", writtenRows(withCell(rows, index, "species", slug)))}
            />
          )}
        </Field>
      </Fold>
    </div>
  );
}

export function Readings({ dex, rows, example }: Props): JSX.Element {
  const { set, problem } = useScenario();
  const nextLevel = Math.min(maxLevel, (Number(rows.at(-1)?.[0]) || 0) + 1);
  const found = problem("readings");
  const hasCell = /\.(level|stats|training|species)\b/.test(found?.field ?? "");
  return (
    <Panel title="Readings">
      <p class="hint">
        Type the stats that the game shows, and leave blank what you did not read.{" "}
        {example && "The faint figures are only an example."}
      </p>
      {rows.map((_, index) => (
        <ReadingFields key={index} {...{ dex, rows, index }} example={index === 0 ? example : undefined} />
      ))}
      <ProblemText label="Readings" problem={hasCell ? undefined : found} />
      <button
        type="button"
        class="quiet start"
        disabled={rows.length >= maxReadings}
        onClick={() => set("readings", writtenRows([...rows, [String(nextLevel)]]))}
      >
        <Icon name="add" />
        Add a reading
      </button>
    </Panel>
  );
}
