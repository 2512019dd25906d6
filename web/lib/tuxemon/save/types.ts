import type { Noted, Remark } from "../../remarks.js";
import type { ItemRecord } from "../dataset.js";
import type { GameMonster } from "../game/types.js";

/** Its notes say what was left out or changed. */
export interface ReadMonster extends Noted {
  nickname: string;
  monster: GameMonster;
  /** Its `monster` then has full HP, as after healing. */
  fainted: boolean;
  /** If false, the save lacks some or all of its IVs, and they count as 0. */
  ivsKnown: boolean;
}

export interface UnreadMonster {
  nickname: string;
  /** Why it could not be read, as a sentence. */
  problem: string;
  /** The same, with its code and figures. `importSave` always gives it. */
  remark?: Remark;
}

export type SaveEntry = ReadMonster | UnreadMonster;

export interface SavedItem {
  slug: string;
  name: string;
  count: number;
  /** The kind that the data gives it. `other` is any item that the data lacks, such as a key. */
  kind: ItemRecord["kind"] | "ball" | "other";
}

/** How far the story has come. */
export interface SaveProgress {
  /** The map that the player is on, without `.tmx`. */
  map?: string;
  /** The game's slug for the trainer of each fight won, in the order won. */
  wins: string[];
  /** The game's variables, as text. */
  variables: Record<string, string>;
}

export interface ImportedSave extends Noted {
  party: SaveEntry[];
  boxes: { name: string; monsters: SaveEntry[] }[];
  /** `importSave` always gives these three. */
  daycare?: SaveEntry[];
  bag?: SavedItem[];
  progress?: SaveProgress;
}
