import type { ComponentChildren, JSX } from "preact";
import type { Typed } from "../../../lib/battle.js";
import { type Named, nameKey, search } from "../../../lib/names.js";
import { isListKey } from "../../../link/list.js";
import { choosingMove, choosingSpecies } from "../../../link/monster.js";
import type { Changes, Scenario } from "../../../link/scenario.js";
import { choices, InputField, Segments, SelectField } from "../../controls/fields.js";
import { type Column, type Opened, sorted, Table } from "../../controls/table.js";
import { TypeChips } from "../../parts/type-chips.js";
import { useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";
import { TypeChart } from "./type-chart.js";

export interface Filter<Row> {
  /** Its link key is `filter.<id>`. */
  id: string;
  label: string;
  options: readonly Named[];
  valuesOf(row: Row): readonly string[];
}

interface ListProps<Row> {
  types: readonly Named[];
  label: string;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  filters: readonly Filter<Row>[];
  /** What tapping a row's name changes. */
  opens(row: Row, whole: Scenario): Changes;
  /** For a list whose rows open in place: the one that is open, or null. */
  opened?: Opened<Row> | null;
  /** Stands after a row's name. */
  badge?(row: Row): ComponentChildren;
  /** Keeps the rows that pass the fields in `children`. */
  keeps?(row: Row): boolean;
  /** Further fields beside the filters. */
  children?: ComponentChildren;
  /** Stands below the table, and is given the rows that match, in their order. */
  footer?(found: readonly Row[]): ComponentChildren;
}

/** A table of named things, searched by name and filtered by type and more. */
export function DexList<Row extends Typed>({
  types,
  label,
  rows,
  columns,
  filters,
  opens,
  opened,
  badge,
  keeps = () => true,
  children,
  footer,
}: ListProps<Row>): JSX.Element {
  const { text, edit } = useScenario();
  const allFilters: Filter<Row>[] = [
    { id: "type", label: "Type", options: types, valuesOf: (row) => row.types },
    ...filters,
  ];
  const passes = (row: Row): boolean =>
    keeps(row) &&
    allFilters.every(({ id, valuesOf }) => {
      const wanted = text(`filter.${id}`);
      return !wanted || valuesOf(row).some((value) => nameKey(value) === nameKey(wanted));
    });
  const found = search(rows.filter(passes), text("search"));
  const name: Column<Row> = {
    id: "name",
    label: "Name",
    value: (row) => row.name,
    cell: (row) => (
      <button
        type="button"
        class="row-link"
        aria-expanded={opened === undefined ? undefined : row === opened?.row}
        onClick={() => edit((whole) => opens(row, whole))}
      >
        <span>{row.name}</span> <TypeChips types={row.types} />
        {badge?.(row)}
      </button>
    ),
  };
  return (
    <>
      <div class="fields filters">
        <InputField name="search" label="Search" takes="search" />
        {allFilters.map(({ id, ...filter }) => (
          <SelectField key={id} name={`filter.${id}`} label={filter.label} options={filter.options} none="Any" />
        ))}
        {children}
      </div>
      <p class="hint" role="status">
        {found.length} of {rows.length} {label}
      </p>
      <Table label={label} columns={[name, ...columns]} rows={found} opened={opened ?? undefined} />
      {footer?.(sorted(found, [name, ...columns], text("sort")))}
    </>
  );
}

export const openingSpecies = (kit: Kit, whole: Scenario, slug: string): Changes => ({
  ...choosingSpecies(kit.link, whole, "a", slug),
  view: "stats",
});

export const openingMove = (kit: Kit, whole: Scenario, slug: string): Changes => ({
  ...choosingMove(kit.link, whole, "a", slug),
  view: "battle",
});

interface DexProps {
  kit: Kit;
  species: JSX.Element;
  moves: JSX.Element;
  /** For a game whose guide has them. */
  places?: JSX.Element;
}

export function DexView({ kit, species, moves, places }: DexProps): JSX.Element {
  const { text } = useScenario();
  const tabs = choices({
    species: "Species",
    moves: `${kit.moveWord}s`,
    ...(places && { places: "Places" }),
    types: places ? "Types" : "Type chart",
  });
  const listKeys = Object.keys(kit.link.keys).filter(isListKey);
  return (
    <section class="card single" aria-label="Dex">
      <Segments name="dex" label="Part of the dex" options={tabs} clears={listKeys} />
      {{ species, moves, places, types: <TypeChart kit={kit} /> }[text("dex")]}
    </section>
  );
}
