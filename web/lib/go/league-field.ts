import type { Contender } from "#core/go";
import { unwrap } from "../core.js";
import { noted, phrasebook } from "../remarks.js";
import * as is from "../schema.js";
import type { WholeCore } from "./core.js";
import { type Context, levelUpTo } from "./input.js";
import { capsOf } from "./league.js";
import { isAllowedIn } from "./leagues.js";
import type { GoStrongest } from "./matchup-types.js";
import { mostFoes } from "./matchup-vocabulary.js";
import type { GoLeagueRecord, GoMoveRecord } from "./move-types.js";
import { coreMove } from "./moves.js";
import type { GoRules } from "./rules-types.js";
import type { GoEntrant, GoSpeciesRecord, LightGoRules } from "./types.js";
import { levels, maxCp } from "./vocabulary.js";

const remarks = phrasebook({
  ownStrongest: ({ count }: { count: number }) =>
    `These foes are our own pick, not usage figures: of ${count} species, those that do best in a quick estimate of ` +
    "a one-shield race against each other. Each has its rank 1 IVs and our best moves, and none is a shadow.",
  perhapsUnreleased: () => "The game’s data does not say which species are released, so some may not be.",
});

/** By the start of their slugs: forms that last for part of a battle, or whose change of form is not modelled. */
// biome-ignore format: reads better as a block
const passingForms = [
  "aegislash-blade", "cramorant-g", "darmanitan-galar-zen", "darmanitan-zen", "eiscue-noice", "eternatus-",
  "meloetta-", "mimikyu-busted", "minior", "morpeko-hangry", "necrozma-ultra", "palafin", "terapagos-", "wishiwashi-",
];
const isPassing = ({ slug }: GoSpeciesRecord): boolean => passingForms.some((start) => slug.startsWith(start));

/** Under the level of a purified Pokémon, since its own is not yet known and may be too low for Return. */
const levelForMoves = 20;

export function leagueStrongestCall(
  { core, dex }: Context & { core: WholeCore },
  rules: LightGoRules,
): GoRules["leagueStrongest"] {
  const schema = is.record({
    league: is.optional(is.entryOf(dex.leagues)),
    cpCap: is.optional(is.whole(10, maxCp)),
    levelCap: is.orElse(levelUpTo(levels.table), levels.poweredUp),
    top: is.orElse(is.whole(1, mostFoes), 20),
  });

  /** Empty for a species that has no moves in the data. */
  function contenderOf(species: GoSpeciesRecord): { species: GoSpeciesRecord; contender: Contender }[] {
    const [best] = rules.bestMoves({ species: species.slug, level: levelForMoves }, { top: 1 });
    const [fast, ...charged] = (best?.moves ?? []).map((slug) =>
      coreMove(dex.moves.find(slug) as GoMoveRecord, "trainer"),
    );
    const [firstType = "none", secondType = "none"] = species.types;
    return fast ? [{ species, contender: { base: species.baseStats, firstType, secondType, fast, charged } }] : [];
  }

  const known = new Map<GoSpeciesRecord, ReturnType<typeof contenderOf>>();
  function rememberedContender(species: GoSpeciesRecord): ReturnType<typeof contenderOf> {
    if (!known.has(species)) known.set(species, contenderOf(species));
    return known.get(species) ?? [];
  }

  return (input = {}): GoStrongest => {
    const { league = dex.leagues.find("great") as GoLeagueRecord, top, ...given } = is.parse(schema, input);
    const { cpCap, levelCap } = capsOf({ league, ...given });
    const entries = dex.species.all
      .filter((species) => !species.isPredicted && !isPassing(species) && isAllowedIn(league, species))
      .flatMap(rememberedContender);
    const contenders = entries.map(({ contender }) => contender);
    const placings = unwrap(core.strongestIn({ cpCap, levelCap, ivFloor: 0 }, contenders));

    // Sizes and costumes would crowd out other species.
    const kinds = new Set<string>();
    const chosen = placings.flatMap(({ contender, score }) => {
      const species = entries[contender]?.species as GoSpeciesRecord;
      const kind = `${species.number} ${species.types} ${species.isMega}`;
      return kinds.size < kinds.add(kind).size ? { species, score } : [];
    });
    const strongest = chosen.slice(0, top).map(({ species: { slug, name }, score }) => {
      const [{ level, ivs }] = rules.rank({ species: slug, cpCap, levelCap, top: 1 }).best as [GoEntrant];
      const [best] = rules.bestMoves({ species: slug, level, ivs }, { top: 1 });
      return { name, monster: { species: slug, level, ivs, moves: best?.moves ?? [] }, score };
    });
    const count = entries.length;
    return {
      league: league.slug,
      cpCap,
      count,
      strongest,
      ...noted(remarks.ownStrongest({ count }), remarks.perhapsUnreleased()),
    };
  };
}
