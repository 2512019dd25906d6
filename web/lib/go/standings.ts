import type { Candidate, Standing } from "#core/go-light";
import { unwrap } from "../core.js";
import { InputError } from "../input-error.js";
import { noted } from "../remarks.js";
import * as is from "../schema.js";
import { type Context, ivsSchema, levelUpTo } from "./input.js";
import { coreReading, readingNotes, seenSchema } from "./iv-search.js";
import { capsOf, flattened } from "./league.js";
import { capNote, entryNotes, leagueRemarks } from "./league-notes.js";
import { isAllowedIn } from "./leagues.js";
import type { GoLeagueRecord } from "./move-types.js";
import { levelNote, speciesNotes } from "./notes.js";
import { discountKeys, priceNotes, pricesOf } from "./power-up.js";
import type { GoCandidate, GoLeagueStanding, GoStandings } from "./standing-types.js";
import type { GoDex, GoSpeciesRecord, LightGoRules } from "./types.js";
import { levels, mainLeagues } from "./vocabulary.js";

interface Form {
  species: GoSpeciesRecord;
  evolutionCandy: number | null;
}

/** Itself, then each branch in turn. A Mega costs no candy. */
function formsOf(dex: GoDex, form: Form, isPurified: boolean): Form[] {
  const { evolutions, megas, evolutionCandy: prices } = form.species;
  const next = [...evolutions, ...megas].flatMap((slug) => {
    const price = megas.includes(slug) ? 0 : prices[slug]?.[isPurified ? "purified" : "usual"];
    const evolutionCandy = price === undefined || form.evolutionCandy === null ? null : form.evolutionCandy + price;
    return formsOf(dex, { species: dex.species.find(slug) as GoSpeciesRecord, evolutionCandy }, isPurified);
  });
  return [form, ...next];
}

const candidateOf = ({ entrant, from }: Candidate): GoCandidate => ({ ...flattened(entrant), from });

function standingOf(league: GoLeagueRecord, fits: number, found: Standing | undefined): GoLeagueStanding {
  const { withinCap = 0, ranked = 0, prospects } = found ?? {};
  return {
    league: league.slug,
    leagueName: league.name,
    cpCap: league.cpCap,
    status: !found ? "banned" : withinCap === 0 ? "over" : withinCap < fits ? "maybe" : "eligible",
    withinCap,
    count: ranked,
    best: prospects ? candidateOf(prospects.best) : null,
    worst: prospects ? candidateOf(prospects.worst) : null,
    cost: prospects ? { least: prospects.least, most: prospects.most } : null,
  };
}

export function standingsCall(context: Context): LightGoRules["standings"] {
  const { core, dex } = context;
  const schema = is.record({
    species: context.species,
    level: is.orElse(levelUpTo(levels.table), levels.usual),
    ivs: ivsSchema,
    seen: is.optional(seenSchema),
    ...discountKeys,
    leagues: is.orElse(is.list(is.entryOf(dex.leagues), 20, 1), mainLeagues),
    levelCap: is.orElse(levelUpTo(levels.table), levels.poweredUp),
  });
  return (input): GoStandings => {
    const given = is.parse(schema, input);
    const { species, level, ivs, seen, leagues, levelCap } = given;
    const known = seen && (["level", "ivs"] as const).find((key) => input[key] !== undefined);
    if (known) throw new InputError(known, leagueRemarks.eitherSeenOrKnown());

    const canBe = ({ species: form }: Form): boolean =>
      form === species || !form.isMega || (!given.shadow && leagues.some((league) => isAllowedIn(league, form)));
    const forms = formsOf(dex, { species, evolutionCandy: 0 }, given.purified).filter(canBe);
    const entries = forms.flatMap(({ species: form }) =>
      leagues
        .filter((league) => isAllowedIn(league, form))
        .map((league) => ({ form, league, caps: capsOf({ league, levelCap }) })),
    );
    const { fits, entries: found } = unwrap(
      core.standings({
        ...{ ivs, level, reading: seen && coreReading(species, seen), prices: pricesOf(given) },
        entries: entries.map(({ form, caps }) => ({ base: form.baseStats, league: { ...caps, ivFloor: 0 } })),
      }),
    );
    const foundFor = (form: GoSpeciesRecord, league: GoLeagueRecord): Standing | undefined =>
      found[entries.findIndex((entry) => entry.form === form && entry.league === league)];
    const notesOfEntries = entries.flatMap(({ form, league, caps }, place) => {
      const { best, most } = found[place]?.prospects ?? {};
      if (!best || !most) return [];
      const onTheEdge = fits === 1 && capNote(context, { ...best.entrant, species: form }, caps);
      return [...entryNotes(league, form), onTheEdge, ...priceNotes(given, most)];
    });
    return {
      fits,
      forms: (fits > 0 ? forms : []).map(({ species: form, evolutionCandy }) => ({
        species: form.slug,
        name: form.name,
        evolutionCandy,
        leagues: leagues.map((league) => standingOf(league, fits, foundFor(form, league))),
      })),
      ...noted(
        fits > 1 && leagueRemarks.severalFit({ count: fits }),
        ...(seen ? readingNotes(seen, fits) : []),
        ...forms.flatMap((form) => speciesNotes(form.species)),
        ...notesOfEntries,
        levelNote(levelCap),
      ),
    };
  };
}
