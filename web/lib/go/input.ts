import { unwrap } from "../core.js";
import * as is from "../schema.js";
import type { Core } from "./core.js";
import type { GoMoveRecord } from "./move-types.js";
import { goRemarks } from "./notes.js";
import type { GoDex, GoSpeciesRecord, GoStats, GoTriple, GoType } from "./types.js";
import { levels, maxIv, stats, types } from "./vocabulary.js";

/** A monster that has been checked, with its defaults filled in. */
export interface Monster {
  species: GoSpeciesRecord;
  level: number;
  ivs: GoTriple;
  /** As named; `movesOf` fills them in. */
  moves?: GoMoveRecord[];
  hp?: number;
  shadow: boolean;
  gymDefender: boolean;
  stages: { attack: number; defense: number };
}

/** What every call works with. */
export interface Context {
  core: Core;
  dex: GoDex;
  species: is.Schema<GoSpeciesRecord>;
  monster: is.Schema<Monster>;
}

export const levelUpTo = (most: number): is.Schema<number> => is.decimal(1, most, 0.5);
export const offByDefault: is.Schema<boolean> = is.orElse(is.flag, false);
export const ivsSchema: is.Schema<GoTriple> = is.orElse(is.table(stats, is.whole(0, maxIv), maxIv), {});
export const typeSchema: is.Schema<GoType> = is.oneOf(types);

export const typesSchema: is.Schema<GoType[]> = is.unless(is.list(typeSchema, 2), ([first, second]) =>
  first && first === second ? goRemarks.repeatedType() : undefined,
);

const ownSpecies: is.Schema<GoSpeciesRecord> = is.mapped(
  is.record({ baseStats: is.table(stats, is.whole(1, 999)), types: is.orElse(typesSchema, []) }),
  (given) => ({
    slug: "custom",
    name: "Custom species",
    number: 0,
    ...given,
    evolutions: [],
    evolutionCandy: {},
    megas: [],
    isMega: false,
    canBeShadow: false,
    isLegendary: false,
    isPredicted: false,
    isProvisional: false,
  }),
);

const movesSchema = (dex: GoDex): is.Schema<GoMoveRecord[]> =>
  is.unless(is.list(is.entryOf(dex.moves), 4, 2), (moves) => {
    const misplaced = moves.find(({ isFast }, place) => isFast !== (place === 0));
    if (misplaced) return goRemarks.misplacedMove({ name: misplaced.name, isFast: misplaced.isFast });
    return new Set(moves).size < moves.length && goRemarks.repeatedGoMove();
  });

export function statsOf(core: Core, { species, level, ivs, gymDefender }: Monster): GoStats {
  const own = unwrap(core.stats({ base: species.baseStats, ivs, level }));
  return gymDefender ? { ...own, hp: core.gymHp(own.hp) } : own;
}

/** A monster that has `more` keys. */
export function monsterWith<More extends Record<string, is.Schema<unknown>>>(
  { core, dex, species }: Omit<Context, "monster">,
  more: More,
): is.Schema<Monster & is.Parsed<More>> {
  const anyHp = is.record({
    species,
    level: is.orElse(levelUpTo(levels.table), levels.usual),
    ivs: ivsSchema,
    moves: is.optional(movesSchema(dex)),
    hp: is.optional(is.anything as is.Schema<number>),
    shadow: offByDefault,
    gymDefender: offByDefault,
    stages: is.orElse(is.table(["attack", "defense"], is.whole(-4, 4), 0), {}),
    ...more,
  }) as is.Schema<Monster & is.Parsed<More>>;
  return is.checked(anyHp, (given) => is.checkHp(given.hp, () => statsOf(core, given).hp));
}

export function contextOf(core: Core, dex: GoDex): Context {
  const species = is.nameOr(is.entryOf(dex.species), ownSpecies);
  return { core, dex, species, monster: monsterWith({ core, dex, species }, {}) };
}
