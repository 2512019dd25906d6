import type { Figures, Remark } from "../../remarks.js";
import type { PokemonMonster } from "../types.js";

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
  /** What was assumed, or has no effect under these rules. */
  notes: string[];
  remarks: Remark[];
}

export interface SetProblem {
  line: number;
  /** A sentence that starts with the line's number. */
  message: string;
  code: string;
  figures: Figures;
}

export interface ImportedSets {
  /** Those without a mistake. */
  sets: ImportedSet[];
  problems: SetProblem[];
  /** How many more problems there are than are listed. */
  unlisted: number;
}
