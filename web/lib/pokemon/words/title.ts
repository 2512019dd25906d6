import { titleCase } from "../../names.js";

interface Able {
  ability?: { name: string };
  species: { abilities: readonly string[] };
}

export const abilityOf = (monster: Able): string => monster.ability?.name ?? monster.species.abilities[0] ?? "";

/** The name of a switch of the field: "Beads of Ruin" for `beadsOfRuin`. */
export const spaced = (key: string): string => titleCase(key.replace(/[A-Z]/g, " $&")).replace(" Of ", " of ");
