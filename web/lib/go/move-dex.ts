import { type Columns, fromPlainColumns } from "../columns.js";
import { Catalogue, titleCase } from "../names.js";
import type { GoMoveRecord, GoStageChange } from "./move-types.js";
import { slugOf } from "./packed-dex.js";
import type { GoType } from "./types.js";
import { types } from "./vocabulary.js";

interface MoveRow {
  name: string;
  type: GoType;
  /** Only a fast move has them. */
  turns?: number;
  power: number;
  energy: number;
  buffs?: [chance: number, ownAttack: number, ownDefense: number, foeAttack: number, foeDefense: number];
  raidPower: number;
  raidEnergy: number;
  seconds: number;
}

const change = (who: string, attack: number, defense: number): Record<string, GoStageChange> =>
  attack || defense ? { [who]: { ...(attack !== 0 && { attack }), ...(defense !== 0 && { defense }) } } : {};

const recordOf = ({ name, type, turns, power, energy, buffs, ...raid }: MoveRow): GoMoveRecord => ({
  slug: slugOf(name),
  name,
  type,
  isFast: turns !== undefined,
  trainer: {
    power,
    energy,
    turns: turns ?? 1,
    ...(buffs && {
      buffs: { chance: buffs[0], ...change("self", buffs[1], buffs[2]), ...change("foe", buffs[3], buffs[4]) },
    }),
  },
  raid: { power: raid.raidPower, energy: raid.raidEnergy, seconds: raid.seconds },
});

export const bySlug = (a: GoMoveRecord, b: GoMoveRecord): number => (a.slug < b.slug ? -1 : 1);

/** The records of each packed move: one, but for Hidden Power, which may be of any type except Normal and Fairy. */
export const unpackMoves = (columns: Columns): GoMoveRecord[][] =>
  fromPlainColumns<MoveRow>(columns).map((row) =>
    row.name === "Hidden Power"
      ? types.slice(1, -1).map((type) => recordOf({ ...row, type, name: `${row.name} (${titleCase(type)})` }))
      : [recordOf(row)],
  );

/** Spelling sets punctuation aside, which would make "Surf+" the same as "Surf". */
export class MoveCatalogue extends Catalogue<GoMoveRecord> {
  override find(name: string): GoMoveRecord | undefined {
    return super.find(name.replaceAll("+", " plus"));
  }
}
