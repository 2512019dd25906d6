import { InputError, within } from "../../input-error.js";
import type { PokemonStats } from "../records.js";
import type { LightPokemonRules, PokemonMonster } from "../types.js";
import { genders, stats, teraTypes } from "../vocabulary.js";
import { impliedIvs } from "./hidden-power.js";
import { setRefusals } from "./remarks.js";
import { playOf } from "./team-format.js";
import type { PokemonSet, SetExtras } from "./types.js";

/** What is written of a set in either form, by name. What a reader would assume is left out. */
export interface SetFacts {
  nickname?: string;
  species: string;
  gender?: string;
  item?: string;
  ability?: string;
  level?: number;
  happiness?: number;
  tera?: string;
  nature?: string;
  evs: Partial<PokemonStats>;
  ivs: Partial<PokemonStats>;
  moves: readonly string[];
  extras: SetExtras;
}

function checkNamed({ species, moves = [] }: PokemonMonster): void {
  const field = typeof species !== "string" ? "species" : moves.some((move) => typeof move !== "string") && "moves";
  if (field) throw new InputError(`monster.${field}`, setRefusals.customInSet());
}

const unusual = (values: PokemonStats, usual: PokemonStats): Partial<PokemonStats> =>
  Object.fromEntries(stats.filter((stat) => values[stat] !== usual[stat]).map((stat) => [stat, values[stat]]));

export function factsOf({ monster, nickname, extras = {}, team }: PokemonSet, rules: LightPokemonRules): SetFacts {
  const profile = within("monster", () => rules.profile(monster));
  checkNamed(monster);
  const blank = rules.profile({ species: monster.species, moves: [] });
  const keepsForm = extras.form && rules.dex.species.find(extras.form)?.name === profile.name;
  const gender = monster.gender && genders.find(monster.gender)?.name[0];
  const moves = monster.moves ? profile.moves : [];
  const tera = monster.tera ?? monster.teraType ?? extras.tera;
  const ivs = unusual(profile.ivs, blank.ivs);
  const evs = unusual(profile.evs, blank.evs);
  // In generations 1 and 2 no line means 252 of each, but a stat that a line leaves out has 0.
  const isPartlyTrained = rules.dex.generation <= 2 && Object.keys(evs).length > 0;
  const isUsualLevel = [profile.level, blank.level, playOf(team)?.level ?? 100].every((level) => level === 100);
  return {
    nickname,
    species: keepsForm ? (extras.form as string) : profile.name,
    gender: gender === "M" || gender === "F" ? gender : undefined,
    item: profile.item,
    ability: monster.ability && profile.ability,
    level: isUsualLevel ? undefined : profile.level,
    happiness: monster.happiness ?? extras.happiness,
    tera: tera && teraTypes.nameOf(tera),
    nature: monster.nature && profile.nature.name,
    evs: (monster.stats && !monster.evs && extras.evs) || (isPartlyTrained ? profile.evs : evs),
    // Without any, a reader would take Hidden Power's usual IVs.
    ivs: Object.keys(ivs).length === 0 && impliedIvs(moves, rules.dex.generation) ? { hp: profile.ivs.hp } : ivs,
    moves,
    extras,
  };
}
