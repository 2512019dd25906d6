import type { Named } from "../../names.js";
import { noted, type Remark } from "../../remarks.js";
import { baseData } from "../base-data.js";
import type { Dataset, SpeciesRecord } from "../dataset.js";
import type { Dex } from "../dex.js";
import type { GameRules } from "../game/types.js";
import type { EvolutionRecord, WorldTables } from "../world/records.js";
import { worldTables } from "../world/tables.js";
import { canonical } from "./canonical.js";
import { detailWords, diffRemarks } from "./remarks.js";
import * as traits from "./traits.js";
import type { DiffSubject, DiffTable, FigureChange, FigureDiff } from "./types.js";

/** Which figures differ between two datasets. */

interface Entry extends Pick<FigureChange, "subject" | "place"> {
  traits: traits.Trait[];
}

export const subjectOf = (kind: DiffSubject["kind"], { slug, name }: Named): DiffSubject => ({ kind, slug, name });

const keyOf = ({ key, label }: traits.Trait): string => key ?? label;

const isSame = (was: traits.Trait, is?: traits.Trait): boolean =>
  is !== undefined && canonical(was.value) === canonical(is.value);

function detailOf(was: traits.Trait | undefined, is: traits.Trait | undefined): Remark {
  const { label, having, otherwise = "none" } = (is ?? was) as traits.Trait;
  const [before, after] = [was?.text ?? otherwise, is?.text ?? otherwise];
  if (having && !was) return detailWords.figureGained({ label: having, after });
  if (having && !is) return detailWords.figureLost({ label: having, before });
  if (before !== after) return detailWords.figureChanged({ label, before, after });
  const exact = (each?: traits.Trait): string => each?.exact ?? canonical(each?.value);
  return detailWords.figureRewritten({ label, before: exact(was), after: exact(is) });
}

function detailsOf(earlier: Entry, later: Entry): Remark[] {
  const byKey = ({ traits }: Entry) => new Map(traits.map((each) => [keyOf(each), each]));
  const [old, current] = [byKey(earlier), byKey(later)];
  const kept = new Set([...old].flatMap(([key, was]) => (isSame(was, current.get(key)) ? key : [])));
  const ordered = ({ traits }: Entry) => traits.filter((each) => each.orderedIn && kept.has(keyOf(each)));
  const oldOrder = ordered(earlier).map(keyOf);
  const list = ordered(later).find((each, index) => keyOf(each) !== oldOrder[index])?.orderedIn;
  return [
    ...[...new Set([...current.keys(), ...old.keys()])].flatMap((key) =>
      kept.has(key) ? [] : detailOf(old.get(key), current.get(key)),
    ),
    ...(list ? [detailWords.figureReordered({ label: list })] : []),
  ];
}

function compared(table: DiffTable, earlier: Entry[], later: Entry[]): FigureChange[] {
  const old = new Map(earlier.map((entry) => [entry.subject.slug, entry]));
  const kept = new Set(later.map(({ subject }) => subject.slug));
  const changeOf = ({ subject, place }: Entry, change: FigureChange["change"], details: Remark[]): FigureChange => ({
    table,
    change,
    subject,
    ...(place && { place }),
    details,
  });
  const present = later.flatMap((entry): FigureChange[] => {
    const was = old.get(entry.subject.slug);
    const details = was
      ? detailsOf(was, entry)
      : entry.traits.flatMap(({ isMain, label, text }) => (isMain ? detailWords.figureIs({ label, after: text }) : []));
    return was && details.length === 0 ? [] : [changeOf(entry, was ? "changed" : "added", details)];
  });
  const removed = earlier.flatMap((entry) => (kept.has(entry.subject.slug) ? [] : changeOf(entry, "removed", [])));
  return [...present, ...removed];
}

function grouped<Row>(rows: readonly Row[], keysOf: (row: Row) => readonly string[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) for (const key of keysOf(row)) groups.get(key)?.push(row) ?? groups.set(key, [row]);
  return groups;
}

const plainEvolutions = ({ slug, evolvesInto = [] }: SpeciesRecord): EvolutionRecord[] =>
  evolvesInto.map(({ species, level }) => ({ species: slug, into: species, level }));

/** @param isCompared Whether either side has that table of its own. */
function entriesOf(rules: GameRules, isCompared: (table: keyof WorldTables) => boolean): Record<DiffTable, Entry[]> {
  const { dex } = rules;
  const { data } = dex;
  const world = worldTables(data);
  const places = new Map(world.places.map((place) => [place.slug, place]));
  const placeName = (slug: string): string => places.get(slug)?.name ?? slug;
  const entries = <Row extends Named>(
    kind: DiffSubject["kind"],
    rows: readonly Row[],
    traitsOf: (row: Row, dex: Dex) => traits.Trait[],
    nameOf = (row: Row): string => row.name,
  ): Entry[] =>
    rows.map((row) => ({
      subject: { kind, slug: row.slug, name: nameOf(row) },
      traits: [{ label: "Name", value: row.name, text: row.name }, ...traitsOf(row, dex)],
    }));

  const wild = grouped(isCompared("encounters") ? world.encounters : [], (row) => row.places);
  const evolutions = isCompared("evolutions") ? world.evolutions : data.species.flatMap(plainEvolutions);
  const ways = grouped(evolutions, (way) => [way.species]);
  return {
    species: entries("species", data.species, traits.speciesTraits, ({ slug }) => dex.species.nameOf(slug)),
    techniques: entries("technique", data.techniques, traits.techniqueTraits, ({ slug }) => dex.moves.nameOf(slug)),
    types: entries("type", data.types, traits.typeTraits),
    shapes: entries("shape", data.shapes, traits.shapeTraits),
    tastes: entries("taste", data.tastes, traits.tasteTraits),
    statuses: entries("status", data.statuses, traits.statusTraits),
    items: entries("item", data.items, traits.itemTraits),
    balls: entries("ball", data.balls, traits.ballTraits),
    trainers: (isCompared("trainers") ? world.trainers : []).flatMap((trainer) =>
      entries("trainer", [trainer], () => traits.trainerTraits(trainer, dex, placeName)).map((entry) => ({
        ...entry,
        place: subjectOf("place", { slug: trainer.place, name: placeName(trainer.place) }),
      })),
    ),
    encounters: [...wild].map(([slug, rows]) => ({
      subject: subjectOf("place", { slug, name: placeName(slug) }),
      traits: traits.encounterTraits(rows, dex),
    })),
    evolutions: data.species.flatMap(({ slug }) => {
      const subject = subjectOf("species", { slug, name: dex.species.nameOf(slug) });
      return { subject, traits: traits.evolutionTraits(ways.get(slug) ?? [], rules) };
    }),
  };
}

const isBuiltIn = ({ mod, revision }: Dataset): boolean => mod === undefined && revision === baseData.revision;

const nameOf = (data: Dataset): string =>
  data.mod ?? (isBuiltIn(data) ? `the built-in figures (${data.revision})` : data.revision);

function hasOwn({ worldChanges: changes, ...data }: Dataset, table: keyof WorldTables): boolean {
  if (data[table] || !changes) return data[table] !== undefined;
  const { species, places, tables } = changes.covers;
  return changes[table].length + (table === "evolutions" ? species : [...places, ...tables]).length > 0;
}

export function figureDiff(before: GameRules, after: GameRules): FigureDiff {
  const sides = [before.dex.data, after.dex.data];
  const isCompared = (table: keyof WorldTables): boolean => sides.some((data) => hasOwn(data, table));
  const [earlier, later] = [entriesOf(before, isCompared), entriesOf(after, isCompared)];
  const types = new Set(after.dex.types.all.map(({ slug }) => slug));
  const withoutLostTypes = (entry: Entry): Entry => ({
    ...entry,
    traits: entry.traits.filter(({ type }) => !type || types.has(type)),
  });
  const changes = (Object.keys(later) as DiffTable[])
    .flatMap((table) => compared(table, earlier[table].map(withoutLostTypes), later[table]))
    // A species that came or went is listed under species.
    .filter(({ table, details }) => table !== "evolutions" || details.length > 0);

  const shared = (["trainers", "encounters"] as const).filter((table) => !isCompared(table));
  const borrowing = sides.map((data) => {
    const tables = (["trainers", "encounters", "evolutions"] as const).filter(
      (each) => isCompared(each) && !hasOwn(data, each),
    );
    return !isBuiltIn(data) && tables.length > 0 && diffRemarks.borrowedTables({ name: nameOf(data), tables });
  });
  return {
    names: { before: nameOf(before.dex.data), after: nameOf(after.dex.data) },
    changes,
    ...noted(shared.length > 0 && diffRemarks.noWorldTables({ tables: shared }), ...borrowing),
  };
}
