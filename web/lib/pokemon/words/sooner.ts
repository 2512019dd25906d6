import { listOf } from "../../names.js";
import type { Attack } from "../input.js";
import { type Circumstance, circumstancesOf } from "./circumstances.js";
import { spaced } from "./title.js";
import { hasSameDamage, hasSameOdds, type Quote, type Quoter, quoteWithout } from "./trial.js";

const mostUses = 100;

/** How many uses later than HP ÷ damage suggests the knockout becomes possible, and becomes sure. */
function delaysOf(hp: number | undefined, { landed, maxHp, knockout }: Quote): [possible: number, sure: number] {
  const expected = (damage: number): number => Math.min(mostUses + 1, Math.ceil((hp ?? maxHp) / damage));
  const found = (at: number): number => (at < 0 ? mostUses : at) + 1;
  return [
    found(knockout.findIndex((chance) => chance > 0)) - expected(landed.max),
    found(knockout.indexOf(1)) - expected(landed.min),
  ];
}

const defenderKeys = ["item", "ability", "status", "stealthRock", "spikes", "leechSeed", "saltCure"];

const isSuspect = ({ role, key }: Circumstance): boolean =>
  /^zMove$|max$/.test(key) ||
  (role === "defender" ? defenderKeys : role ? ["item", "ability"] : ["weather", "terrain"]).includes(key);

/** What the move leaves behind for its next use. */
const aftereffectsOf = (move: Attack["move"]): Circumstance => ({
  key: "move",
  place: "title",
  words: move.name,
  remove: (copy) =>
    Object.assign(copy, { move: { ...move, effects: [], flags: move.flags.filter((flag) => flag !== "binds") } }),
});

function nameOf({ defender }: Attack, { key, place, words }: Circumstance): string {
  if (key === "status") return (defender.status as string).replace("-", " ");
  if (key === "weather" || key === "terrain") return words.replace(/^\w+ /, "");
  return place === "title" ? words : spaced(key);
}

/**
 * Why the knockout comes sooner or later than HP ÷ damage suggests, misses and lucky critical hits aside.
 * @param attack With its hit and its critical hits pinned, as for `quote`.
 * @param usedName Of the move as it is first used: a Max Move's effects are not those of the move that it comes from.
 */
export function whySooner(attack: Attack, quote: Quote, quoter: Quoter, usedName: string): string | undefined {
  const { hp } = attack.defender;
  const [possible, sure] = delaysOf(hp, quote);
  const delay = possible || sure;
  if (delay === 0) return undefined;
  const trials = circumstancesOf(attack, { attacker: [], defender: [] })
    .filter(isSuspect)
    .concat(aftereffectsOf(attack.move))
    .flatMap((suspect) => {
      const other = quoteWithout(quoter, attack, [suspect], mostUses);
      return other ? [{ suspect, other }] : [];
    });
  const total = ({ knockout }: Quote): number =>
    knockout.reduce((sum, chance) => sum + chance, mostUses - knockout.length);
  const between = trials.filter(
    ({ other }) =>
      hasSameDamage(quote, other) && !hasSameOdds(quote, other) && total(other) > total(quote) === delay > 0,
  );
  // Multiscale and a resisting berry change the first hit as well, and sand may do both.
  const others = trials.filter(({ other }) => delaysOf(hp, other).every((each) => each === 0));
  const named = between.length > 0 ? between : others;
  const names = named.map(({ suspect }) => nameOf(attack, suspect));
  return `${delay < 0 ? "sooner" : "later"} because of ${listOf(names, "and") || usedName}`;
}
