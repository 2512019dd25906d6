import { nameKey, titleCase } from "../../names.js";
import type { PokemonStats } from "../records.js";
import type { PokemonDex } from "../types.js";
import { shortStatNames, stats, types } from "../vocabulary.js";
import type { SetFacts } from "./facts.js";
import type { Heading } from "./heading.js";
import { limits } from "./limits.js";
import { mistake } from "./mistake.js";
import { mistakes } from "./remarks.js";
import type { SetTeam } from "./types.js";

/**
 * Showdown's packed form. A line is a team: `format]folder/name|` in a backup, and then sets with `]` between them.
 * A set is `nickname|species|item|ability|moves|nature|EVs|gender|IVs|shiny|level|the rest`.
 */

const barsInSet = 11;

export const isPacked = (text: string): boolean => text.split("|", 10).length === 10;

export interface PackedLine {
  /** What stands before the sets, with its bar. */
  lead: string;
  sets: string[];
}

export function splitPacked(text: string): PackedLine {
  const fields = text.split("|");
  const hasLead = (fields.length - 1) % barsInSet === 1;
  const lead = hasLead ? `${fields.shift()}|` : "";
  const sets: string[] = [];
  if ((fields.length - 1) % barsInSet !== 0) throw mistake(mistakes.packedForm());
  for (let at = 0, [name] = fields; at + 1 < fields.length; at += barsInSet) {
    const [rest, ...next] = (fields[at + barsInSet] as string).split("]");
    const isLast = at + barsInSet + 1 === fields.length;
    if (isLast ? next.join("").trim() !== "" : next.length === 0) throw mistake(mistakes.packedForm());
    sets.push([name, ...fields.slice(at + 1, at + barsInSet), rest].join("|"));
    name = next.join("]");
  }
  return { lead, sets };
}

export function packedTeamOf(lead: string, number: number): SetTeam {
  if (lead.length > limits.lineLength) throw mistake(mistakes.longLine({ most: limits.lineLength }));
  // A team that was uploaded starts with its id, and a box's format ends in "-box".
  const [, format, path = ""] = lead.slice(0, -1).match(/^(?:(?:\d+\[)?([^\]]*?)(?:-box)?\])?(.*)$/) ?? [];
  const slash = path.lastIndexOf("/");
  return {
    number,
    name: path.slice(slash + 1).trim() || "Untitled",
    ...(format && { format }),
    ...(slash > 0 && { folder: path.slice(0, slash) }),
  };
}

function spreadText(packed: string): string {
  const amounts = packed.split(",");
  if (packed && amounts.length !== stats.length) throw mistake(mistakes.packedSpread({ given: packed }));
  return stats.flatMap((stat, at) => (amounts[at] ? `${amounts[at]} ${shortStatNames[stat]}` : [])).join(" / ");
}

/** Older backups give an ability by its slot. The special slot comes after the hidden one. */
function abilityIn(slot: string, abilities: readonly string[]): string {
  const usual = abilities.slice(0, 3).filter((name) => name !== "Battle Bond" && name !== "Power Construct");
  const bySlot = new Map(Object.entries({ 0: usual[0], 1: usual[1], H: usual.at(-1), S: abilities.at(-1), "-": "" }));
  return bySlot.get(slot) ?? slot;
}

/** `GastrodonEast` has lost its hyphen. */
function spelledOut(species: string, dex: PokemonDex): string {
  const name = dex.species.find(species)?.name;
  if (!name || /\W/.test(species)) return species;
  const form = nameKey(species).startsWith(nameKey(name)) ? species.slice(nameKey(name).length) : "";
  return form ? `${name}-${titleCase(form.replace(/\B[A-Z]/g, " $&")).replaceAll(" ", "-")}` : species;
}

export interface UnpackedSet {
  heading: Heading;
  entries: [label: string, value: string][];
  moves: string[];
}

/** One set, as the lines of the usual form would give it. */
export function unpackSet(text: string, dex: PokemonDex): UnpackedSet {
  if (text.length > 2 * limits.lineLength) throw mistake(mistakes.longLine({ most: 2 * limits.lineLength }));
  const fields = text.split("|").map((field) => field.trim());
  const [name = "", species, item, ability = "", moves = "", nature, evs = "", gender, ivs = "", shiny, level] = fields;
  const [happiness, first, second, gigantamax, dynamaxLevel, tera] = fields[barsInSet]?.split(",") ?? [];
  // Showdown's client and its server write these two in opposite orders.
  const [hiddenPower, ball] =
    types.find(second ?? "") || (first && !types.find(first)) ? [second, first] : [first, second];
  const written = species ? spelledOut(species, dex) : name;
  const isGigantamax = !dex.species.find(written) && /gmax$/i.test(written);
  const plain = isGigantamax ? written.replace(/-?gmax$/i, "") : written;
  const given = {
    Item: item,
    Ability: abilityIn(ability, dex.species.find(plain)?.abilities ?? []),
    Level: level,
    Shiny: shiny && "Yes",
    Happiness: happiness,
    Pokeball: ball?.replace(/([a-z])([A-Z])/g, "$1 $2"),
    "Hidden Power": hiddenPower,
    "Dynamax Level": dynamaxLevel,
    Gigantamax: gigantamax && "Yes",
    "Tera Type": tera,
    EVs: spreadText(evs),
    Nature: nature,
    IVs: spreadText(ivs),
    Gender: gender,
  };
  return {
    heading: { species: plain, nickname: (species && name) || undefined, isGigantamax },
    entries: Object.entries(given).filter((entry): entry is [string, string] => Boolean(entry[1])),
    moves: moves.split(",").map((move) => move.trim()),
  };
}

const packName = (name = ""): string => name.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");
const unbarred = (text: string): string => text.replace(/[|[\]]/g, "");

const packSpread = (values: Partial<PokemonStats>): string =>
  Object.keys(values).length > 0 ? stats.map((stat) => values[stat] ?? "").join() : "";

export function packSet(facts: SetFacts): string {
  const { nickname, species, extras } = facts;
  const hiddenPower = extras.hiddenPower && titleCase(extras.hiddenPower);
  const rest = [
    facts.happiness,
    hiddenPower,
    packName(extras.pokeball),
    extras.gigantamax ? "G" : "",
    extras.dynamaxLevel,
  ];
  const more = [...rest, facts.tera].join();
  return [
    unbarred(nickname ?? species),
    nickname ? packName(species) : "",
    packName(facts.item),
    packName(facts.ability),
    facts.moves.map(packName).join(),
    facts.nature,
    packSpread(facts.evs),
    facts.gender,
    packSpread(facts.ivs),
    extras.shiny ? "S" : "",
    facts.level,
    more.replace(/,+$/, ""),
  ].join("|");
}

export const packedLead = ({ name, format, folder }: Partial<SetTeam> = { name: "Untitled" }): string =>
  `${format ? `${unbarred(format)}]` : ""}${unbarred(`${folder ? `${folder}/` : ""}${name}`)}|`;
