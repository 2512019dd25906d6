import type { Influence } from "#core/pokemon-light";
import { formatSigned, plural } from "../../format.js";
import { titleCase } from "../../names.js";
import type { Attack, Monster } from "../input.js";
import type { PokemonSide } from "../types.js";
import { type Nature, type StagedStat, type Stat, shortStatNames, stagedStats, stats } from "../vocabulary.js";
import { abilityOf, spaced } from "./title.js";

/** Each thing that sets an attack apart from one between two bare monsters on an empty field. */

export type Role = "attacker" | "defender";

export interface Circumstance {
  /** Whose it is; the field's if absent. */
  role?: Role;
  /** Its key in the input. A stat's spread is under the stat, and its stage under `stages.atk`. */
  key: string;
  /** Where the line has it: before the species, in this order, or after it. */
  place: "stage" | "spread" | "title" | "aside";
  words: string;
  /** The core's name for it, if the core notes whether it heeds it. */
  influence?: Influence;
  /** Takes it out of a copy of the attack. */
  remove(copy: Copy): void;
}

type Loose = Record<string, unknown>;
type Copy = Record<Role, Monster & Loose> & Record<"field" | "assume" | `${Role}Side`, Loose>;

const roles: readonly Role[] = ["attacker", "defender"];

const influencesOf = (role: string, keys: readonly string[]): Record<string, Influence> =>
  Object.fromEntries(keys.map((key) => [key, (role + titleCase(key)) as Influence]));
const monsterInfluences = ["ability", ...stats.slice(1)];
const influences = {
  attacker: influencesOf("attacker", monsterInfluences),
  defender: influencesOf("defender", monsterInfluences),
  assume: influencesOf("pinned", ["hit", "critical"]),
};

export function without(attack: Attack, removed: readonly Circumstance[]): Attack {
  const { move, field } = attack;
  const [attackerSide, defenderSide] = [{ ...field?.attackerSide }, { ...field?.defenderSide }];
  const copy = {
    attacker: { ...attack.attacker },
    defender: { ...attack.defender },
    move,
    field: field && { ...field, attackerSide, defenderSide },
    assume: { ...attack.assume },
    attackerSide,
    defenderSide,
  };
  for (const each of removed) each.remove(copy as Copy);
  return copy as Attack;
}

const statusWords: Record<string, string> = {
  burn: "burned",
  paralysis: "paralyzed",
  poison: "poisoned",
  "bad-poison": "badly poisoned",
  sleep: "asleep",
  freeze: "frozen",
};

const stateWords: { [Key in keyof Monster]?: (value: NonNullable<Monster[Key]>) => string | false | 0 } = {
  hp: (hp) => `${hp} HP left`,
  status: (status) => statusWords[status] as string,
  poisonedTurns: (turns) => turns && `for ${plural(turns, "turn")} so far`,
  gender: (gender) => (gender === "none" ? "genderless" : gender),
  abilityOn: (isOn) => `ability ${isOn ? "on" : "off"}`,
  boostedStat: (stat) => `${shortStatNames[stat as Stat] ?? "best stat"} boosted`,
  alliesFainted: (count) => count && `${count} ${count === 1 ? "ally" : "allies"} fainted`,
  happiness: (happiness) => `happiness ${happiness}`,
  timesHit: (count) => count && `hit ${plural(count, "time")}`,
  usesInARow: (count) => count && `after ${plural(count, "use")} in a row`,
  stellarBoost: (isOn) => isOn && "Stellar boost",
};
const stateKeys = Object.keys(stateWords) as (keyof Monster)[];

function sideWords(key: keyof PokemonSide, value: unknown): string {
  if (key === "spikes") return `after ${plural(value as number, "layer")} of Spikes`;
  if (key === "stealthRock") return "after Stealth Rock";
  if (key === "switchingOut") return "switching out";
  if (key === "moveCondition") return "the move’s condition met";
  return `${/^(reflect|lightScreen|auroraVeil|protect)$/.test(key) ? "behind" : "with"} ${spaced(key)}`;
}

function fieldWords(key: string, value: unknown): string {
  if (key === "weather") return `in ${(value as string).replace("-", " ")}`;
  if (key === "terrain") return `on ${titleCase(value as string)} Terrain`;
  if (key === "multipliers") return `with × ${(value as number[]).join(" × ")}`;
  return key === "doubles" ? "in doubles" : `under ${spaced(key)}`;
}

const signOf = (nature: Nature | undefined, stat: Stat): string =>
  nature?.raised === nature?.lowered ? "" : nature?.raised === stat ? "+" : nature?.lowered === stat ? "-" : "";

/** As players write it: "252+ Atk". */
function spreadWords({ evs, ivs, nature, stats: pinned }: Monster, stat: Stat): string {
  const name = shortStatNames[stat];
  if (pinned?.[stat]) return `${name} ${pinned[stat]}`;
  const iv = ivs?.[stat] ?? 31;
  return `${evs?.[stat] ?? 0}${signOf(nature, stat)} ${name}${iv === 31 ? "" : ` ${iv} IVs`}`;
}

function clearSpread(monster: Monster, stat: Stat): void {
  const { evs, ivs, nature, stats: pinned } = monster;
  if (evs?.[stat]) monster.evs = { ...evs, [stat]: 0 };
  if (ivs) monster.ivs = { ...ivs, [stat]: 31 };
  if (pinned) monster.stats = { ...pinned, [stat]: 0 };
  // No nature changes HP.
  if (nature)
    monster.nature = {
      ...nature,
      ...(signOf(nature, stat) && { [nature.raised === stat ? "raised" : "lowered"]: "hp" }),
    };
}

const noAbility = { slug: "none", name: "None" };

function addMonster(all: Circumstance[], role: Role, monster: Monster, read: readonly string[]): void {
  const add = (key: string, place: Circumstance["place"], words: string, clear?: (own: Monster) => void): void => {
    const remove = (copy: Copy): void => {
      if (clear) clear(copy[role]);
      else copy[role][key] = undefined;
    };
    all.push({ role, key, place, words, influence: influences[role][key], remove });
  };
  const { evs, ivs, nature, stats: pinned, stages, item, tera } = monster;
  for (const stat of stats) {
    const isTrained = evs?.[stat] || (ivs && ivs[stat] !== 31) || pinned?.[stat] || signOf(nature, stat);
    if (isTrained || read.includes(stat))
      add(stat, "spread", spreadWords(monster, stat), (own) => clearSpread(own, stat));
  }
  for (const stat of stages ? stagedStats : []) {
    const by = stages?.[stat];
    if (!by) continue;
    const clear = (own: Monster): void => {
      own.stages = { ...own.stages, [stat]: 0 } as Record<StagedStat, number>;
    };
    // A bare "+2" is the stage of the one stat that the move reads.
    const isBare = read.includes(stat) && read.length === (role === "attacker" ? 1 : 2);
    if (isBare) add(`stages.${stat}`, "stage", formatSigned(by), clear);
    else add(`stages.${stat}`, "aside", `${formatSigned(by)} ${shortStatNames[stat as Stat] ?? stat}`, clear);
  }
  for (const key of Object.keys(monster).some((key) => key in stateWords) ? stateKeys : []) {
    const words = monster[key] !== undefined && stateWords[key]?.(monster[key] as never);
    if (words) add(key, "aside", words);
  }
  if (item) add("item", "title", item.name);
  const ability = abilityOf(monster);
  if (ability) add("ability", "title", ability, (own) => Object.assign(own, { ability: noAbility }));
  if (monster.zMove) add("zMove", "title", "Z-Move");
  if (monster.dynamax) add("dynamax", "title", "Dynamax");
  if (monster.gigantamax) add("gigantamax", "title", "Gigantamax");
  if (tera) add("tera", "title", `Tera ${titleCase(tera)}`);
}

/** @param read The stats to list for each side even if they are untrained. */
export function circumstancesOf(attack: Attack, read: Record<Role, readonly string[]>): Circumstance[] {
  const all: Circumstance[] = [];
  const add = (part: "field" | "assume" | `${Role}Side`, key: string, words: string, role?: Role): void => {
    const remove = (copy: Copy): void => {
      copy[part][key] = undefined;
    };
    all.push({ role, key, place: "aside", words, influence: influences.assume[key], remove });
  };
  const { field, assume } = attack;
  for (const role of roles) {
    addMonster(all, role, attack[role], read[role]);
    if (!field) continue;
    for (const [key, value] of Object.entries(field[`${role}Side`] ?? {})) {
      if (value) add(`${role}Side`, key, sideWords(key as keyof PokemonSide, value), role);
    }
  }
  for (const [key, value] of field ? Object.entries(field) : []) {
    if (value && !key.endsWith("Side")) add("field", key, fieldWords(key, value));
  }
  const { hit, critical, hits } = assume ?? {};
  if (hit !== undefined) add("assume", "hit", hit ? "if it never misses" : "if it always misses");
  if (critical !== undefined) add("assume", "critical", critical ? "on critical hits" : "without critical hits");
  if (hits !== undefined) add("assume", "hits", `with ${plural(hits, "hit")}`);
  return all;
}
