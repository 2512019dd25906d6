import type { PokemonSpeciesRecord } from "./records.js";
import type { PokemonDex } from "./types.js";

/** The forms that a monster takes once it fights. */

/** The core changes between the two of a pair when their ability or move says so. */
const pairs = [
  ["Aegislash-Shield", "Aegislash-Blade"],
  ["Darmanitan", "Darmanitan-Zen"],
  ["Darmanitan-Galar", "Darmanitan-Galar-Zen"],
  ["Meloetta", "Meloetta-Pirouette"],
  ["Minior", "Minior-Meteor"],
  ["Morpeko", "Morpeko-Hangry"],
  ["Wishiwashi", "Wishiwashi-School"],
] as const;
const partners = new Map<string, string>([
  ...pairs,
  ...pairs.map(([one, other]) => [other, one] as const),
  ["Eiscue", "Eiscue-Noice"],
]);

const teraForms = new Map([
  ["Ogerpon", "Ogerpon-Teal-Tera"],
  ["Ogerpon-Cornerstone", "Ogerpon-Cornerstone-Tera"],
  ["Ogerpon-Hearthflame", "Ogerpon-Hearthflame-Tera"],
  ["Ogerpon-Wellspring", "Ogerpon-Wellspring-Tera"],
  ["Terapagos", "Terapagos-Stellar"],
  ["Terapagos-Terastal", "Terapagos-Stellar"],
]);

interface Fighting {
  species: PokemonSpeciesRecord;
  ability?: { name: string };
  tera?: string;
  teraType?: string;
}

export const changesForm = ({ name }: PokemonSpeciesRecord): boolean => partners.has(name) || teraForms.has(name);

function afterTeraShift<Monster extends Fighting>(all: PokemonDex["species"], monster: Monster): Monster {
  const { species, ability } = monster;
  const shifts = species.name === "Terapagos" && (ability?.name ?? species.abilities[0]) === "Tera Shift";
  const form = shifts && !species.isCustom && all.find("Terapagos-Terastal");
  return form ? { ...monster, species: form, ability: undefined } : monster;
}

/** Tera Shift and Terastallizing bring a form and that form's ability, whichever the monster had. */
export function inBattle<Monster extends Fighting>({ species: all }: PokemonDex, given: Monster): Monster {
  const monster = afterTeraShift(all, given);
  const { name, isCustom } = monster.species;
  const formName = ((monster.tera || monster.teraType) && teraForms.get(name)) || partners.get(name);
  const form = formName && !isCustom ? all.find(formName) : undefined;
  if (!form) return monster;
  const isTaken = monster.tera && teraForms.has(name);
  return isTaken ? { ...monster, species: form, ability: undefined } : { ...monster, otherForm: form };
}
