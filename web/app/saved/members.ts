import type { BaseMonster } from "../../lib/battle.js";
import type { BattleLink } from "../../link/battle.js";
import { placing, type Side } from "../../link/monster.js";
import type { Changes, Scenario } from "../../link/scenario.js";
import type { Listed } from "../../storage/saved-monsters.js";

/** One monster of a team. */
export interface Member<Monster extends BaseMonster = BaseMonster> {
  /** Where it is kept, and under which id there. */
  home: "saved" | "text" | "save";
  id: string;
  name: string;
  monster: Monster;
  fainted?: boolean;
}

export const nameOf = (entry: Listed): string =>
  entry.kind === "damaged" ? "Unreadable entry" : entry.name || "Unnamed";

export const savedMember = (entry: Listed & { kind: "monster" }): Member => ({
  home: "saved",
  id: entry.id,
  name: nameOf(entry),
  monster: entry.monster as BaseMonster,
});

/**
 * Puts all of a member on a side. Each sending has a key of its own, so that sending it again, or going Back from
 * that, is never taken for an edit.
 */
export function sending(link: BattleLink, scenario: Scenario, side: Side, { home, id, monster }: Member): Changes {
  const key = `${Math.random()} ${home} ${id}`;
  return { ...placing(link, scenario, side, link.fromApi(monster)), [`${side}.member`]: key };
}

export function memberOn(scenario: Scenario, side: Side): (Pick<Member, "home" | "id"> & { key: string }) | undefined {
  const [key, home, id = ""] = scenario[`${side}.member`]?.match(/^\S+ (\w+) (.*)$/s) ?? [];
  return key ? { key, home: home as Member["home"], id } : undefined;
}

/** Whether a side was sent this member, and still has its build. */
export function holds(link: BattleLink, scenario: Scenario, side: Side, { home, id, monster }: Member): boolean {
  const sent = memberOn(scenario, side);
  return (
    sent?.home === home && sent.id === id && buildOf(link, monster) === buildOf(link, monsterIn(link, scenario, side))
  );
}

/** Of the whole scenario, whatever its view reads. */
export const monsterIn = (link: BattleLink, whole: Scenario, side: Side): BaseMonster =>
  link.monster({ ...link.defaults, ...whole }, side);

/** Equal for monsters that differ only in their state, or in spelling out a default. */
export function buildOf(link: BattleLink, monster: BaseMonster): string {
  const { species, build } = link.fromApi(monster);
  const values = Object.entries(build).map(([key, value]) => value ?? link.defaults[`a.${key}`]);
  return JSON.stringify([species, values]);
}
