import { titleCase } from "../../names.js";
import type { Monster } from "../input.js";

export const abilityOf = (monster: Monster): string => monster.ability?.name ?? monster.species.abilities[0] ?? "";

/** The name of a switch of the field: "Beads of Ruin" for `beadsOfRuin`. */
export const spaced = (key: string): string => titleCase(key.replace(/[A-Z]/g, " $&")).replace(" Of ", " of ");
