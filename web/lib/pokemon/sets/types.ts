import type { Figures, Remark } from "../../remarks.js";
import type { PokemonFormat, PokemonMonster } from "../types.js";

/** What a set says that no calculation reads. It is kept so that an export gives it back. */
export interface SetExtras {
  /** A cosmetic form as it was written, such as `Gastrodon-East`. */
  form?: string;
  shiny?: boolean;
  happiness?: number;
  pokeball?: string;
  dynamaxLevel?: number;
  gigantamax?: boolean;
  /** The type on a `Hidden Power:` line. */
  hiddenPower?: string;
  /** A Tera type, where the rules have no Terastallizing. */
  tera?: string;
  /** Choices as they were offered, such as `Substitute / Iron Head`, of which the monster has the first. */
  choices?: string[];
  /** A Hackmons spread, past the limit of EVs in all. The monster has the stats that it gives, pinned. */
  evs?: PokemonMonster["evs"];
}

/** From a line such as `=== [gen9ou] Folder/Name ===`. */
export interface SetTeam {
  /** Its place in the text, from 1, which tells teams of one name apart. */
  number: number;
  name: string;
  format?: string;
  folder?: string;
}

export interface PokemonSet {
  monster: PokemonMonster;
  nickname?: string;
  extras?: SetExtras;
  team?: SetTeam;
}

export interface ImportedSet extends PokemonSet {
  monster: PokemonMonster & { species: string; moves?: readonly string[] };
  extras: SetExtras;
  /** Where it starts, from 1. */
  line: number;
  /** In the packed form, where one line holds a whole team: its place there, from 1. */
  place?: number;
  /** What was assumed, or has no effect under these rules. */
  notes: string[];
  remarks: Remark[];
}

/** The line on which a set starts, or the set itself, which tells apart those of one packed line. */
export type SetStart = number | Pick<ImportedSet, "line" | "place">;

export interface SetProblem {
  line: number;
  /** A sentence that starts with the line's number. */
  message: string;
  code: string;
  figures: Figures;
}

/** How a team is played, by its heading or by its spreads. */
export interface TeamFormat extends Pick<PokemonFormat, "generation" | "level" | "doubles"> {
  /** The team's `number`; 0 for the sets before any heading. */
  team: number;
  /** The slug of the nearest of our formats, if there is one. */
  format?: string;
}

export interface ImportedSets {
  /** Those without a mistake. */
  sets: ImportedSet[];
  problems: SetProblem[];
  /** How many more problems there are than are listed. */
  unlisted: number;
  /** For each team whose format is known, even if its sets could not be read in these rules. */
  formats: TeamFormat[];
}

export interface ExportOptions {
  /** Showdown's packed form, with a line for each team. */
  packed?: boolean;
}
