import { nameKey } from "../../names.js";
import type { PokemonDex } from "../types.js";
import type { SetTeam } from "./types.js";

/** The parts of a set's first line, `Nickname (Species) (F) @ Item`, as they were written. */
export interface Heading {
  species: string;
  nickname?: string;
  gender?: string;
  item?: string;
  isGigantamax: boolean;
}

function namesIn(text: string, dex: PokemonDex): Heading {
  const [, name = text, gender] = text.match(/^(.*?) ?\( ?([MFN]) ?\)$/i) ?? [];
  const [, before, inside = name] = name.match(/^(.*?) ?\(([^()]*)\)$/) ?? [];
  // `Rotom (Wash)` is a form, not a nickname.
  const isForm = !dex.species.find(inside) && dex.species.find(name);
  const [nickname, written] = isForm ? [undefined, name] : [before, inside];
  const species = dex.species.find(written) ? written : written.replace(/[- ]gmax$/i, "");
  return { species: species.trim(), nickname: nickname || undefined, gender, isGigantamax: species !== written };
}

export function headingOf(text: string, dex: PokemonDex): Heading {
  const at = text.lastIndexOf("@");
  const whole = namesIn(text, dex);
  if (at < 0 || (whole.nickname?.includes("@") && dex.species.find(whole.species))) return whole;
  return { ...namesIn(text.slice(0, at).trim(), dex), item: text.slice(at + 1).trim() };
}

/** How Showdown and its users write an empty slot. */
export const isBlank = (name: string): boolean =>
  ["", "none", "noitem", "noability", "selectability"].includes(nameKey(name));

export function teamOf(text: string, number: number): SetTeam | undefined {
  const [line, format, path = ""] = text.match(/^={3,} ?(?:\[([^\]]*)\])? ?(.*?) ?={3,}$/) ?? [];
  if (!line) return undefined;
  const slash = path.lastIndexOf("/");
  return {
    number,
    name: path.slice(slash + 1),
    ...(format && { format }),
    ...(slash > 0 && { folder: path.slice(0, slash) }),
  };
}
