import type { Working } from "#core/go-light";
import { type Fact, formatSigned } from "../format.js";
import type { Monster } from "./input.js";
import type { GoField } from "./types.js";

/** What changed an attack's figures, in a few words each. */

const spaced = (slug = ""): string => slug.replace("-", " ");

export const attackerFacts = ({ stages }: Monster): Fact[] => [
  stages.attack !== 0 && `${formatSigned(stages.attack)} Attack`,
];

export const defenderFacts = ({ stages, gymDefender, hp }: Monster): Fact[] => [
  stages.defense !== 0 && `${formatSigned(stages.defense)} Defense`,
  gymDefender && "gym defender",
  hp !== undefined && `${hp} HP left`,
];

/** Weather that boosts other types is left out. */
export const fieldFacts = (field: GoField, working: Working): Fact[] => [
  working.weather !== 1 && `${spaced(field.weather)} weather`,
  working.friendship !== 1 && `${spaced(field.friendship)} friendship`,
  working.megaBoost !== 1 && `ally’s Mega of ${field.megaBoost === "same-type" ? "the same" : "another"} type`,
  working.charge !== 1 && `${field.charge} charge`,
  field.dodged && "dodged",
  field.shielded && "shielded",
];

export const ownSpeciesFacts = ({ species: { slug, types, baseStats } }: Monster): Fact[] =>
  slug === "custom" ? [types.join("/"), `base ${baseStats.attack}/${baseStats.defense}/${baseStats.stamina}`] : [];
