import type { Noted, Remark } from "../../remarks.js";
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

export interface ImportedSave extends Noted {
  party: SaveEntry[];
  boxes: { name: string; monsters: SaveEntry[] }[];
}
