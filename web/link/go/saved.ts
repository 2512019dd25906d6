import type { GoMonster, GoReading } from "../../lib/go/types.js";
import { within } from "../../lib/input-error.js";
import { type Keys, readGroup, writeGroup } from "../keys.js";
import { custom, type MonsterValue, monsterOn, type Side } from "../monster.js";
import { picked, type Scenario, withChanges } from "../scenario.js";
import type { GoLink } from "./format.js";

/** What is kept of a GO Pokémon: its build, what changes its prices, and the reading that its IVs came from. */
export interface SavedGoMonster extends GoMonster {
  purified?: boolean;
  lucky?: boolean;
  seen?: Omit<GoReading, "species">;
}

function keysOf({ monsterKeys }: GoLink): { species: Keys; build: Keys } {
  const { species = {}, build = {}, belongings = {} } = monsterKeys ?? {};
  const seen = Object.entries(belongings).filter(([key]) => key.startsWith("seen."));
  return { species, build: { ...build, ...Object.fromEntries(seen) } };
}

/** Of the whole scenario, whatever its view reads. */
export function savedFrom(link: GoLink, whole: Scenario, side: Side): SavedGoMonster {
  const full = { ...link.defaults, ...whole };
  const build = withChanges({}, monsterOn(link, full, side).build);
  const hasReading = Object.keys(build).some((key) => key.startsWith("seen.") && build[key] !== link.defaults[key]);
  const kept = picked(build, (key) => hasReading || !key.startsWith("seen."));
  return { species: link.monster(full, side).species, ...readGroup(kept, "", keysOf(link).build) };
}

export function valueOfSaved(link: GoLink, { species, ...rest }: SavedGoMonster): MonsterValue {
  const keys = keysOf(link);
  const isNamed = typeof species === "string";
  return {
    species: isNamed ? species : custom,
    build: { ...writeGroup(isNamed ? {} : species, keys.species), ...writeGroup(rest, keys.build) },
  };
}

/** As the API takes it. An imported file may hold anything, so this throws an `InputError` for what it does not allow. */
export function monsterOfSaved({ rules }: GoLink, saved: SavedGoMonster): GoMonster {
  const { purified, lucky, seen, ...monster } = saved;
  rules.stats(monster);
  rules.powerUpCost({ from: 1, to: 1, shadow: monster.shadow, purified, lucky });
  if (seen !== undefined) within("seen", () => rules.findIvs({ ...seen, species: monster.species, limit: 0 }));
  return monster;
}
