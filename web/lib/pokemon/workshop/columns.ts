import { nameKey } from "../../names.js";
import { statNames, stats } from "../vocabulary.js";
import * as cells from "./cells.js";
import type { Kind } from "./designs.js";
import { inPercent, type Objection } from "./remarks.js";

export interface Column {
  heading: string;
  /** Where its value is in a design, such as `baseStats.hp`. */
  path: string;
  codec: cells.Codec<never>;
  /** The name keys of the headings that are read as this one. */
  keys: string[];
}

const column = (heading: string, path: string, codec: Column["codec"], ...others: string[]): Column => ({
  heading,
  path,
  codec,
  keys: [heading, path, ...others].map(nameKey),
});

/** What the Type column says for `types: []`. */
export const typeless = "typeless";

const naming = [column("Name", "name", cells.name), column("From", "from", cells.name)];

export const columns: Record<Kind, readonly Column[]> = {
  moves: [
    ...naming,
    column("Type", "type", cells.word),
    column("Category", "category", cells.word),
    column("Power", "power", cells.orZero(cells.number), "Base power"),
    column("Accuracy", "accuracy", cells.accuracy),
    column("PP", "pp", cells.number),
    column("Priority", "priority", cells.orZero(cells.number)),
    column("Target", "target", cells.word),
    column("Hits", "hits", cells.hits),
    column("Critical stage", "criticalStage", cells.orZero(cells.number)),
    column("Recoil", "recoil", cells.orZero(cells.percent)),
    column("Drain", "drain", cells.orZero(cells.percent)),
    column("Healing", "healing", cells.orZero(cells.percent)),
    column("Weather", "weather", cells.word),
    column("Terrain", "terrain", cells.word),
    column("Effects", "effects", cells.listOf(cells.effect)),
    column("Flags", "flags", cells.listOf(cells.word, /[|,;]/)),
  ],
  species: [
    ...naming,
    column("Type 1", "types.0", cells.word, "Type"),
    column("Type 2", "types.1", cells.word),
    ...stats.map((stat) => column(statNames[stat], `baseStats.${stat}`, cells.number, stat)),
    column("Weight (kg)", "weight", cells.kilograms),
    column("Abilities", "abilities", cells.listOf(cells.name), "Ability"),
    column("Can evolve", "canEvolve", cells.yesOrNo),
    column("Level-up moves", "levelUp", cells.listOf(cells.learnt)),
  ],
};

/** The column that holds the value at `field`, or the first that holds a part of it. */
export const columnOf = (kind: Kind, field: string): Column | undefined =>
  columns[kind].find(({ path }) => `${field}.`.startsWith(`${path}.`) || path.startsWith(`${field}.`));

/** A refusal of a design in the words of its table: "Type needs generation 6 or later". */
export const problemInWords = (kind: Kind, objection: Objection): string =>
  `${columnOf(kind, objection.field)?.heading ?? (objection.field || "It")} ${inPercent(objection)}`;
