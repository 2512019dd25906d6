import type { GameMonster } from "../game/types.js";

export interface ReadMonster {
  nickname: string;
  monster: GameMonster;
  /** Its `monster` then has full HP, as after healing. */
  fainted: boolean;
  /** If false, the save lacks some or all of its IVs, and they count as 0. */
  ivsKnown: boolean;
  /** What was left out or changed. */
  notes: string[];
}

export interface UnreadMonster {
  nickname: string;
  /** Why it could not be read, as a sentence. */
  problem: string;
}

export type SaveEntry = ReadMonster | UnreadMonster;

export interface ImportedSave {
  party: SaveEntry[];
  boxes: { name: string; monsters: SaveEntry[] }[];
  notes: string[];
}
