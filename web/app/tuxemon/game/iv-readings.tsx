import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Dex } from "../../../lib/tuxemon/dex.js";
import { maxReadings } from "../../../lib/tuxemon/game/iv-finder.js";
import { maxLevel, statNames, stats } from "../../../lib/tuxemon/vocabulary.js";
import { type Changes, splitList } from "../../../link/scenario.js";
import { readingColumns } from "../../../link/tuxemon/iv-finder.js";
import { LabelledControl, ProblemText } from "../../controls/fields.js";
import { Fold, Panel } from "../../controls/panels.js";
import { shortStatName } from "../../controls/stat-grid.js";
import { Icon } from "../../parts/icon.js";
import { Picker } from "../../parts/picker.js";
import { useScenario } from "../../session/use-scenario.js";

/** One reading as typed, in the order of `readingColumns`. */
export type Row = readonly string[];

export const rowsOf = (text: string): Row[] => splitList(text).map((row) => row.split(":"));

/** A row that is all blank keeps a colon, so that it stays on the page. */
export const settingRows = (rows: readonly Row[]): Changes => ({
  readings: rows.map((row) => row.join(":").replace(/:+$/, "") || ":").join() || undefined,
});

export const withCell = (rows: readonly Row[], index: number, column: string, text: string): Row[] =>
  rows.map((row, at) =>
    at === index ? readingColumns.map((each, cell) => (each === column ? text : (row[cell] ?? ""))) : row,
  );

const cellOf = (row: Row, column: string): string => row[readingColumns.indexOf(column)] ?? "";

type FieldEvent = { currentTarget: HTMLInputElement };

interface Props {
  dex: Dex;
  rows: readonly Row[];
}

function ReadingFields({ dex, rows, index }: Props & { index: number }): JSX.Element {
  const { edit, set: setKey, text } = useScenario();
  const id = useId();
  const row = rows[index] ?? [];
  const owner = `Reading ${index + 1}`;
  const set = (column: string, typed: string): void =>
    setKey("readings", settingRows(withCell(rows, index, column, typed.replace(/[:,]/g, "."))).readings);
  const cell = (column: string) => ({
    inputMode: "numeric" as const,
    autocomplete: "off",
    value: cellOf(row, column),
    onInput: (event: FieldEvent) => set(column, event.currentTarget.value),
    onFocus: (event: FieldEvent) => event.currentTarget.select(),
  });
  const grid = (group: string, legend: string, placeholder?: (stat: string) => string): JSX.Element => (
    <fieldset class="stat-grid">
      <legend>{legend}</legend>
      <div>
        {stats.map((stat) => (
          <div key={stat}>
            <label for={`${id}-${group}-${stat}`}>{shortStatName(statNames[stat])}</label>
            <input
              {...cell(`${group}.${stat}`)}
              type="text"
              id={`${id}-${group}-${stat}`}
              aria-label={`${owner} ${statNames[stat]}${placeholder ? " training points" : ""}`}
              placeholder={placeholder?.(stat)}
            />
          </div>
        ))}
      </div>
    </fieldset>
  );
  const hasTraining = stats.some((stat) => cellOf(row, `training.${stat}`));
  const species = cellOf(row, "species") && dex.species.nameOf(cellOf(row, "species"));

  return (
    <div class="stack">
      <div class="foe">
        <h3>{owner}</h3>
        <LabelledControl label="Level" owner={owner}>
          {(control) => <input {...control} {...cell("level")} type="text" />}
        </LabelledControl>
        <button
          type="button"
          class="quiet"
          aria-label={`Remove reading ${index + 1}`}
          disabled={rows.length === 1}
          onClick={() => edit(settingRows(rows.filter((_, at) => at !== index)))}
        >
          <Icon name="close" />
        </button>
      </div>
      {grid("stats", "Stats on screen")}
      <Fold title="If it was different then" summary={[species, hasTraining && "training"].filter(Boolean).join(", ")}>
        {grid("training", "Training points then", (stat) => (!hasTraining && text(`a.training.${stat}`)) || "0")}
        <LabelledControl label="Species then" owner={owner}>
          {(control) => (
            <Picker
              {...control}
              options={[{ slug: "", name: "The same" }, ...dex.species.all]}
              shown={species}
              placeholder="The same"
              onPick={(slug) => set("species", slug)}
            />
          )}
        </LabelledControl>
      </Fold>
    </div>
  );
}

export function Readings({ dex, rows }: Props): JSX.Element {
  const { edit, scenario, problems } = useScenario();
  const nextLevel = Math.min(maxLevel, (Number(rows.at(-1)?.[0]) || 0) + 1);
  return (
    <Panel title="Readings">
      <p class="hint">
        {scenario.readings === undefined && "These stats are an example: type over them. "}
        Leave blank what you did not read.
      </p>
      {rows.map((_, index) => (
        <ReadingFields key={index} {...{ dex, rows, index }} />
      ))}
      <ProblemText label="Readings" problem={problems.get("readings")} />
      <button
        type="button"
        class="quiet"
        disabled={rows.length >= maxReadings}
        onClick={() => edit(settingRows([...rows, [String(nextLevel)]]))}
      >
        <Icon name="add" />
        Add a reading
      </button>
    </Panel>
  );
}
