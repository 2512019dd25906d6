import { formatNumber } from "../../../format.js";
import { listOf } from "../../../names.js";
import { phrasebook, type Remark } from "../../../remarks.js";
import { likelyWin, noticeable, winRange } from "../../../win-chance.js";
import { needOf, type Stock } from "./bag.js";
import type { Challenge } from "./challenge-input.js";
import type { ChallengeResult, Habit } from "./types.js";

/** Sums up the play found. Habits say how often a choice is made and not when, so only the first move has an order. */

type Findings = Omit<ChallengeResult, "plan" | "text" | "notes" | "remarks">;
type Moves = { moves: string[]; isMostly: boolean };
type Tactic = Moves & { member: string | null; entry: "usually" | "sometimes" | "relief" | null };

const movesText = ({ moves, isMostly }: Moves): string => `use ${isMostly ? "mostly " : ""}${listOf(moves, "and")}`;
const inSentence = (order: string): string => order.charAt(0).toLowerCase() + order.slice(1);

const steps = phrasebook({
  planHopeless: () => "Whatever you do, there is next to no chance.",
  planNotFound: () => "The search found no play with a real chance.",
  planLead: ({ member, opening }: { member: string; opening: string | null }) =>
    `Lead with ${member}${opening ? `, and on the first turn ${inSentence(opening)}` : ""}.`,
  planOpening: ({ opening }: { opening: string }) => `On the first turn, ${inSentence(opening)}.`,
  planThisTurn: ({ opening }: { opening: string }) => `Now ${inSentence(opening)}.`,
  planMoves: ({ foes, member, ...moves }: Moves & { foes: string[]; member: string | null }) =>
    `Against ${listOf(foes, "and")}, ${member ? `have ${member} ` : ""}${movesText(moves)}.`,
  planSwitch: ({ foes, member, isUsual, ...moves }: Moves & { foes: string[]; member: string; isUsual: boolean }) =>
    `Against ${listOf(foes, "and")}, ${isUsual ? "" : "be ready to "}switch to ${member}` +
    `${moves.moves.length > 0 ? ` and ${movesText(moves)}` : ""}.`,
  planRelief: ({ foes, member, ...moves }: Moves & { foes: string[]; member: string }) =>
    `If ${member} has to take over against ${listOf(foes, "or")}, ${movesText(moves)}.`,
  planReplacement: ({ fallen, member }: { fallen: string; member: string }) =>
    `If ${fallen} faints, send in ${member}.`,
  planHealing: ({ item, members }: { item: string; members: string[] }) =>
    `Keep the ${item} for when ${listOf(members, "or")} is hurt.`,
  planCure: ({ item, members }: { item: string; members: string[] }) =>
    `Keep the ${item} for when ${listOf(members, "or")} has a status.`,
  planItem: ({ item, members }: { item: string; members: string[] }) => `Use the ${item} on ${listOf(members, "or")}.`,
  planThrow: ({ item, times }: { item: string; times: number }) =>
    `Throw the ${item}${times >= 1.5 ? `: expect about ${formatNumber(times, 0)} throws` : ""}.`,
});

/** In times a fight. What is rarer than `sometimes` is no part of the plan. */
const [sometimes, usually] = [0.3, 0.7];
/** Below this the habits are those of lost fights, in which any choice is as good as another. */
const realChance = 0.005;
/** A foe that is faced for fewer turns a fight than this was sampled too little to speak of. */
const seldomFaced = 0.05;

const total = (habits: readonly Habit[]): number => habits.reduce((sum, { times }) => sum + times, 0);

/** Each value of `key` with its times, the commonest first. */
function tally<Key>(habits: readonly Habit[], key: (habit: Habit) => Key): [Key, number][] {
  const times = new Map<Key, number>();
  for (const habit of habits) times.set(key(habit), (times.get(key(habit)) ?? 0) + habit.times);
  return [...times].sort((first, second) => second[1] - first[1]);
}

/** The commonest values, three at most, that make up three quarters of these habits. */
function commonest<Key>(habits: readonly Habit[], key: (habit: Habit) => Key): { keys: Key[]; share: number } {
  const found = { keys: [] as Key[], share: 0 };
  for (const [value, times] of tally(habits, key).slice(0, 3)) {
    if (found.share >= 0.75) break;
    found.keys.push(value);
    found.share += times / total(habits);
  }
  return found;
}

export const isSwitch = ({ kind, isReplacement }: Habit): boolean => kind === "switch" && !isReplacement;

/** What the one or two members that matter most do against one foe. */
function tacticsAgainst(foe: number, { habits, names, lead }: Findings, isAlone: boolean): Tactic[] {
  const faced = habits.filter((habit) => habit.foe === foe && !habit.isReplacement);
  // Many fights may end before this foe, so "often" is among those that reach it.
  const reach = Math.min(1, total(faced));
  if (reach < seldomFaced) return [];
  const attacks = faced.filter(({ kind }) => kind === "move");
  const roles = names.party.map((name, member) => {
    const own = attacks.filter(({ active }) => active === member);
    const switches = total(faced.filter((habit) => isSwitch(habit) && habit.member === member)) / reach;
    return { name, member, own, switches, isFighter: total(own) >= Math.max(sometimes * reach, total(attacks) / 4) };
  });
  return roles
    .filter(({ isFighter, switches }) => isFighter || switches >= usually)
    .sort((first, second) => total(second.own) - total(first.own))
    .slice(0, 2)
    .sort((first, second) => Number(second.member === lead.member) - Number(first.member === lead.member))
    .map(({ name, member, own, switches }, place) => {
      const { keys, share } = commonest(total(own) >= sometimes * reach ? own : [], (habit) => habit.name);
      const relieves = total(habits.filter((each) => each.foe === foe && each.isReplacement && each.member === member));
      const isRelief = place > 0 && keys.length > 0 && relieves / reach >= sometimes;
      const entry = switches >= usually ? "usually" : switches >= sometimes ? "sometimes" : isRelief ? "relief" : null;
      return { member: isAlone ? null : name, entry, moves: keys.toSorted(), isMostly: share < 0.95 };
    });
}

/** A tactic that serves against several foes is said once. */
function tactics(findings: Findings, isAlone: boolean): Remark[] {
  const said = new Map<string, Tactic & { foes: string[] }>();
  for (const [place, foe] of findings.names.foes.entries()) {
    for (const tactic of tacticsAgainst(place, findings, isAlone)) {
      const key = JSON.stringify([tactic.member, tactic.entry, tactic.moves]);
      const { foes = [], isMostly = false } = said.get(key) ?? {};
      said.set(key, { ...tactic, isMostly: isMostly || tactic.isMostly, foes: [...foes, foe] });
    }
  }
  return [...said.values()].map(({ entry, member, ...rest }) => {
    if (!entry || !member) return steps.planMoves({ ...rest, member });
    if (entry === "relief") return steps.planRelief({ ...rest, member });
    return steps.planSwitch({ ...rest, member, isUsual: entry === "usually" });
  });
}

/** The replacement of the member that faints most, where it is nearly always the same. */
function replacement({ habits, names }: Findings, alreadyFallen?: number): Remark[] {
  const sendings = habits.filter(({ isReplacement, active }) => isReplacement && active !== alreadyFallen);
  const [[fallen, falls] = [0, 0]] = tally(sendings, ({ active }) => active);
  const own = sendings.filter(({ active }) => active === fallen);
  const [[member, times] = ["", 0]] = tally(own, ({ name }) => name);
  const isRule = falls >= sometimes && times / falls >= usually;
  return isRule ? [steps.planReplacement({ fallen: names.party[fallen] ?? "", member })] : [];
}

function itemUses({ habits, names }: Findings, bag: readonly Stock[]): Remark[] {
  const wordings = {
    hurt: steps.planHealing,
    status: steps.planCure,
    fainted: steps.planItem,
    standing: steps.planItem,
  };
  return bag.flatMap((stock) => {
    const item = stock.name;
    const uses = habits.filter(({ kind, name }) => kind === "item" && name === item);
    const times = total(uses);
    if (times < (stock.isBall ? seldomFaced : sometimes / 2)) return [];
    if (stock.isBall) return steps.planThrow({ item, times });
    const members = commonest(uses, ({ member = 0 }) => names.party[member] ?? "").keys;
    return wordings[needOf(stock.item)]({ item, members });
  });
}

export function planOf({ a, bag = [], position }: Challenge, findings: Findings): Remark[] {
  const { lead, advice, habits, gap } = findings;
  if (winRange(findings)[1] + gap < noticeable) return [steps.planHopeless()];
  if (likelyWin(findings) < realChance) return [steps.planNotFound()];

  const standing = a.filter(({ isFainted }) => !isFainted).length;
  const [first] = advice;
  const opening = first && first.kind !== "wait" ? first.text : null;
  function start(): Remark[] {
    if (!position && standing > 1) return [steps.planLead({ member: lead.name, opening })];
    return opening ? [(position ? steps.planThisTurn : steps.planOpening)({ opening })] : [];
  }
  const hasFallen = position && !habits.some(({ active, isReplacement }) => active === lead.member && !isReplacement);
  return [
    ...start(),
    ...tactics(findings, a.length === 1),
    ...(standing > 2 ? replacement(findings, hasFallen ? lead.member : undefined) : []),
    ...itemUses(findings, bag),
  ];
}
