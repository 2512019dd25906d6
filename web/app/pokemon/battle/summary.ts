import { formatSigned } from "../../../lib/format.js";
import { titleCase } from "../../../lib/names.js";
import type { PokemonField, PokemonMonster, PokemonSide } from "../../../lib/pokemon/types.js";
import { genders, type Stat, stageNames, terrains, weathers } from "../../../lib/pokemon/vocabulary.js";
import { otherSide, type Side, sides } from "../../../link/battle.js";
import { readGroup } from "../../../link/keys.js";
import type { PokemonLink } from "../../../link/pokemon/format.js";
import type { Scenario } from "../../../link/scenario.js";
import { shortStatName } from "../../controls/stat-grid.js";

/** What closed folds say, in the words that players use. */

export const sideGroups: Record<Side, string> = { a: "field.attackerSide", b: "field.defenderSide" };

export function conditionName(key: string): string {
  if (key === "moveCondition") return "Move’s condition";
  if (key === "switchingOut") return "Switching out";
  return titleCase(key.replace(/[A-Z]/g, " $&")).replace(" Of ", " of ");
}

export function sideName(link: PokemonLink, scenario: Scenario, side: Side): string {
  if (side === "b" && scenario.view === "everyone") return "Every foe’s side";
  const nameOf = (each: Side): string => link.rules(scenario).profile(link.monster(scenario, each)).name;
  const isMirror = nameOf(side) === nameOf(otherSide(side));
  return `${isMirror ? { a: "First ", b: "Second " }[side] : ""}${nameOf(side)}’s side`;
}

/** As in `252 Atk / 4 SpD`. */
export function spreadText(
  values: Partial<Record<string, number>> = {},
  format: (value: number) => string = String,
): string {
  const nameOf = (stat: string): string => shortStatName(stageNames[stat as Stat]);
  return Object.entries(values)
    .map(([stat, value = 0]) => `${format(value)} ${nameOf(stat)}`)
    .join(" / ");
}

function monsterPhrases(monster: Partial<PokemonMonster>): unknown[] {
  const { evs, ivs, stats, stages, hp, gender, abilityOn, boostedStat } = monster;
  const count = (label: string, value?: number): unknown => value !== undefined && `${label}: ${value}`;
  return [
    evs && `EVs ${spreadText(evs)}`,
    ivs && `IVs ${spreadText(ivs)}`,
    stats && `pinned ${spreadText(stats)}`,
    stages && spreadText(stages, formatSigned),
    hp && `${hp} HP left`,
    gender && (genders.find(gender)?.slug === "none" ? "Genderless" : genders.nameOf(gender)),
    abilityOn !== undefined && `ability ${abilityOn ? "on" : "off"}`,
    boostedStat && `${stageNames[boostedStat as Stat] ?? "best stat"} boosted`,
    count("allies fainted", monster.alliesFainted),
    count("times hit", monster.timesHit),
    count("uses in a row", monster.usesInARow),
    count("turns poisoned", monster.poisonedTurns),
    monster.stellarBoost && "Stellar boost",
    monster.moves && "own moves",
  ];
}

const switchedOn = (switches: object): string[] =>
  Object.entries(switches).flatMap(([key, value]) => (value === true ? conditionName(key) : []));

function fieldPhrases(field: PokemonField, nameOf: (side: Side) => string): unknown[] {
  const onSide = (side: Side, conditions: PokemonSide = {}): unknown => {
    const names = [...switchedOn(conditions), ...(conditions.spikes ? [`Spikes ×${conditions.spikes}`] : [])];
    return names.length > 0 && `${nameOf(side)}: ${names.join(", ")}`;
  };
  return [
    field.weather && weathers.nameOf(field.weather),
    field.terrain && `${terrains.nameOf(field.terrain)} Terrain`,
    ...switchedOn(field),
    onSide("a", field.attackerSide),
    onSide("b", field.defenderSide),
    field.multipliers?.map((factor) => `×${factor}`).join(" "),
  ];
}

function pinPhrases({ hit, critical, hits }: { hit?: boolean; critical?: boolean; hits?: number }): unknown[] {
  return [
    hit !== undefined && (hit ? "always hits" : "always misses"),
    critical !== undefined && (critical ? "always critical" : "never critical"),
    hits && `hits that land: ${hits}`,
  ];
}

export function summaryOf(link: PokemonLink, changed: Scenario, scenario: Scenario): string {
  const { field = {}, assume = {}, ...monsters } = readGroup(changed, "", link.keys) as Record<string, object>;
  const phrases = [
    ...sides.flatMap((side) => monsterPhrases(monsters[side] ?? {})),
    ...fieldPhrases(field, (side) => sideName(link, scenario, side)),
    ...pinPhrases(assume),
  ];
  return phrases.filter(Boolean).join(" · ");
}
