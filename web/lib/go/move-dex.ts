import { Catalogue, titleCase } from "../names.js";
import type { GoMoveRecord, GoStageChange } from "./move-types.js";
import { listsIn, type PackedMoves, rowsIn, slugOf } from "./packed-dex.js";
import type { GoType } from "./types.js";
import { types } from "./vocabulary.js";

type Row = Record<keyof PackedMoves["figures"], number>;

const change = (who: string, attack: number, defense: number): Record<string, GoStageChange> =>
  attack || defense ? { [who]: { ...(attack !== 0 && { attack }), ...(defense !== 0 && { defense }) } } : {};

function recordOf(name: string, type: GoType, row: Row, buffs: readonly number[] = []): GoMoveRecord {
  const [chance, ownAttack = 0, ownDefense = 0, foeAttack = 0, foeDefense = 0] = buffs;
  const changes = { ...change("self", ownAttack, ownDefense), ...change("foe", foeAttack, foeDefense) };
  return {
    slug: slugOf(name),
    name,
    type,
    isFast: row.turns > 0,
    trainer: {
      power: row.power,
      energy: row.energy,
      turns: row.turns || 1,
      ...(chance && { buffs: { chance, ...changes } }),
    },
    raid: { power: row.raidPower, energy: row.raidEnergy, seconds: row.tenths / 10 },
  };
}

export const bySlug = (a: GoMoveRecord, b: GoMoveRecord): number => (a.slug < b.slug ? -1 : 1);

/** The records of each packed move: one, but for Hidden Power, which may be of any type except Normal and Fairy. */
export function unpackMoves(packed: PackedMoves): GoMoveRecord[][] {
  const [names, buffs] = [packed.names.split(","), listsIn(packed.buffs)];
  return rowsIn(packed.figures).map((row, place) => {
    const name = names[place] as string;
    return name === "Hidden Power"
      ? types.slice(1, -1).map((type) => recordOf(`${name} (${titleCase(type)})`, type, row))
      : [recordOf(name, types[row.type] as GoType, row, buffs[place])];
  });
}

/** Spelling sets punctuation aside, which would make "Surf+" the same as "Surf". */
export class MoveCatalogue extends Catalogue<GoMoveRecord> {
  override find(name: string): GoMoveRecord | undefined {
    return super.find(name.replaceAll("+", " plus"));
  }
}
