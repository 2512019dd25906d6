import { unwrap } from "../../../core.js";
import type { ItemRecord } from "../../dataset.js";
import type { TuxemonStats } from "../../types.js";
import { maxLevel, stats } from "../../vocabulary.js";
import type { Context } from "../context.js";
import type { Monster } from "../monster-input.js";
import { mostOfAKind, type Stock } from "./bag.js";
import type { Challenge } from "./challenge-input.js";
import { everyStat, type Side } from "./side.js";

/** The same challenge with one thing changed. */

const statsOf = ({ core }: Context, monster: Monster): TuxemonStats =>
  unwrap(core.gameProfile({ ...monster.core, hp: undefined })).stats;

/** It keeps its techniques and the HP that it lacks. A pinned stat moves as the stat itself would. */
function regrown(context: Context, side: Side, change: Partial<Pick<Monster, "level" | "ivs">>): Side {
  const { monster } = side;
  const made = (keys: Partial<Monster>): Monster =>
    context.input.assemble(monster.species, { ...monster, ...keys }, monster.level);
  const before = statsOf(context, made({ stats: everyStat(0) }));
  const after = statsOf(context, made({ ...change, stats: everyStat(0) }));
  const moved = (value: number, stat: keyof TuxemonStats): number => Math.max(1, value + after[stat] - before[stat]);
  const pins = stats.map((stat) => [stat, monster.stats[stat] && moved(monster.stats[stat], stat)]);
  const grown = made({ ...change, stats: Object.fromEntries(pins), hp: monster.hp && moved(monster.hp, "hp") });
  return { ...side, level: grown.level, monster: grown };
}

/** Undefined if nobody can grow. */
export function withLevels(context: Context, challenge: Challenge, levels: number): Challenge | undefined {
  const canGrow = ({ level }: Side): boolean => level < maxLevel;
  const grown = (side: Side): Side =>
    canGrow(side) ? regrown(context, side, { level: Math.min(maxLevel, side.level + levels) }) : side;
  return challenge.a.some(canGrow) ? { ...challenge, a: challenge.a.map(grown) } : undefined;
}

export function withFoeIvs(context: Context, challenge: Challenge, iv: number): Challenge {
  const ivs = everyStat(iv);
  return { ...challenge, b: challenge.b.map((side) => regrown(context, side, { ivs })) };
}

export function withoutMember({ a, lead, ...rest }: Challenge, member: number): Challenge {
  const kept = lead === undefined || lead === member ? undefined : lead - Number(lead > member);
  return { ...rest, a: a.toSpliced(member, 1), lead: kept };
}

/** The HP that a plain potion gives; 0 for any other item. */
function healing({ kind, effects }: ItemRecord): number {
  const [[name, amount, way] = []] = effects;
  return kind === "potion" && effects.length === 1 && name === "heal" && way === "fixed" ? Number(amount) : 0;
}

/** The bag's commonest ball or its best potion; failing that, the least potion that gives half a member's HP. */
export function itemToAdd(context: Context, { a, aim, bag = [] }: Challenge): Stock | undefined {
  const held = bag.filter(({ count }) => count > 0);
  if (aim === "catch") return held.filter(({ isBall }) => isBall).sort((one, other) => other.count - one.count)[0];
  const potions = context.dex.items.all
    .filter((item) => healing(item) > 0)
    .sort((one, other) => healing(one) - healing(other));
  const meanHp = a.reduce((sum, { monster }) => sum + statsOf(context, monster).hp, 0) / a.length;
  const item =
    potions.findLast((potion) => held.some(({ slug }) => slug === potion.slug)) ??
    potions.find((potion) => healing(potion) >= meanHp / 2) ??
    potions.at(-1);
  const count = held.find(({ slug }) => slug === item?.slug)?.count ?? 0;
  return item && { slug: item.slug, name: item.name, count, isBall: false, item };
}

/** Undefined if the bag has no room. */
export function withOneMore(challenge: Challenge, stock: Stock): Challenge | undefined {
  const others = (challenge.bag ?? []).filter(({ slug }) => slug !== stock.slug);
  const bag = [...others, { ...stock, count: stock.count + 1 }];
  return stock.count < mostOfAKind ? { ...challenge, bag } : undefined;
}
