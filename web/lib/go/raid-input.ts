import { nameKey } from "../names.js";
import { phrasebook } from "../remarks.js";
import * as is from "../schema.js";
import { levelUpTo } from "./input.js";
import type { GoMoveRecord } from "./move-types.js";
import type { GoRaidPool, GoRaidTier } from "./raid-types.js";
import { anyMove, raidTiers } from "./raid-vocabulary.js";
import type { GoDex, GoField, GoSpeciesRecord } from "./types.js";
import { friendships, levels, megaBoosts, weathers } from "./vocabulary.js";

/** Apart from the calls, so that a page can check a link without the whole core. */

export interface Boss {
  species: GoSpeciesRecord;
  tier?: GoRaidTier;
  fast?: GoMoveRecord | typeof anyMove;
  charged?: GoMoveRecord | typeof anyMove;
}

export interface RaidField extends Required<Pick<GoField, "weather" | "friendship">> {
  megaBoost: (typeof megaBoosts)[number] | GoSpeciesRecord;
}

export interface Pool extends Required<Omit<GoRaidPool, "without">> {
  without: GoSpeciesRecord[];
}

const refusals = phrasebook({
  wrongBossMove: ({ name, kind }: { name: string; kind: string }) => `must be a ${kind} move, and ${name} is not`,
  notAMega: ({ name }: { name: string }) => `must be a Mega, same-type or other-type, and ${name} is not`,
});

export const onByDefault: is.Schema<boolean> = is.orElse(is.flag, true);

const wordOr = <const Word extends string, Other>(words: readonly Word[], other: is.Schema<Other>) =>
  is.either(
    (given) => typeof given === "string" && words.some((word) => nameKey(word) === nameKey(given)),
    is.oneOf(words),
    other,
  );

export function raidSchemas(
  dex: GoDex,
  species: is.Schema<GoSpeciesRecord>,
): { boss: is.Schema<Boss>; field: is.Schema<RaidField>; pool: is.Schema<Pool> } {
  function move(kind: "fast" | "charged") {
    const named = is.unless(
      is.entryOf(dex.moves),
      ({ name, isFast }) => isFast !== (kind === "fast") && refusals.wrongBossMove({ name, kind }),
    );
    return is.optional(wordOr<typeof anyMove, GoMoveRecord>([anyMove], named));
  }
  const mega = is.unless(is.entryOf(dex.species), ({ name, isMega }) => !isMega && refusals.notAMega({ name }));
  return {
    boss: is.record({ species, tier: is.optional(is.oneOf(raidTiers)), fast: move("fast"), charged: move("charged") }),
    field: is.record({
      weather: is.orElse(is.oneOf(weathers), "none"),
      friendship: is.orElse(is.oneOf(friendships), "none"),
      megaBoost: is.orElse(wordOr(megaBoosts, mega), "none"),
    }),
    pool: is.record({
      level: is.orElse(levelUpTo(levels.table), levels.usual),
      megas: onByDefault,
      shadows: onByDefault,
      legendaries: onByDefault,
      without: is.orElse(is.list(is.entryOf(dex.species), dex.species.all.length), []),
    }),
  };
}
