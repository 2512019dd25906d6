import type * as core from "#core/tuxemon";
import type { Step } from "../../../battle.js";
import { formatChance, formatNumber, formatSigned, plural } from "../../../format.js";
import { listOf } from "../../../names.js";
import type { Effect, StatChanges, StatusRecord, TechniqueRecord } from "../../dataset.js";
import type { Dex } from "../../dex.js";
import { statNames } from "../../vocabulary.js";
import { statChangesOf, whoOf } from "./effects.js";

/** Puts what the core reports about a technique into words. */

export function changesText(changes: StatChanges | undefined): string {
  const text = ({ stat, operation, value }: core.StatChange): string =>
    `${statNames[stat]} ${operation === "step" ? formatSigned(value) : operation.replace("*", "×") + value}`;
  return statChangesOf(changes).map(text).join(", ");
}

/** @param amount The HP that the status moves for its host. */
export function statusText(status: StatusRecord, amount: number): string {
  const [name = "", first = "", second = ""] = status.effects.at(-1) ?? [];
  const chance = formatChance(Number(first));
  const losing = `loses ${amount} HP each round`;
  const hampering = `${second.replace(":", " and ")} power ÷ ${first}`;
  const switching = `loses ${amount} HP on switching`;
  const texts = new Map([
    ["poisoned", losing],
    ["burnt", losing],
    ["lifeleech", `gives up to ${amount} HP each round`],
    ["lifegift", "draws HP from the giver each round"],
    ["recover", `regains ${amount} HP each round`],
    ["stuck", hampering],
    ["grabbed", hampering],
    ["spiky", switching],
    ["harpooned", switching],
    ["noddingoff", `loses 1 to ${status.duration} turns`],
    ["confused", `${chance} to use a random technique`],
    ["flinching", `${chance} to lose a turn`],
    ["wild", `${chance} to lose the turn and ${amount} HP`],
    ["charmed", `${chance} to miss`],
    ["diehard", "survives one knockout"],
    ["charging", "charged up after its next technique"],
    ["festering", "potions do not heal it"],
    ["lockdown", "no items"],
  ]);
  const text = changesText(status.statChanges) || texts.get(name);
  return text ? `${status.name} (${text})` : status.name;
}

function effectText(
  [name, ...parameters]: Effect,
  amount: number,
  move: TechniqueRecord,
  dex: Dex,
): string | undefined {
  const [first = "", second = ""] = parameters;
  const { user, foe } = whoOf(parameters.find((each) => /^(own|enemy)_/.test(each)) ?? move.target.join());
  const whom = user && foe ? "both" : user ? "itself" : "the foe";
  switch (name) {
    case "give":
      return `Gives ${whom} ${statusText(dex.statuses.find(first) as StatusRecord, amount)}`;
    case "statchange":
      return `${changesText(move.statChanges)} for ${whom}`;
    case "remove":
      return `Clears the status of ${whom}`;
    case "transfer":
      return `Passes on ${dex.statuses.nameOf(first)}`;
    case "healing":
    case "prop_healing":
    case "photogenesis":
      return `Heals ${whom} by up to ${amount} HP`;
    case "prop_damage":
      return user ? `Costs itself ${amount} HP` : undefined;
    case "money":
      return `On a miss, costs itself ${amount} HP`;
    case "sacrifice":
      return "The user faints";
    case "life_share":
    case "life_swap":
      return `${name === "life_swap" ? "Swaps" : "Evens out"} their HP, leaving the foe ${amount}`;
    case "splash":
      return `A miss still deals 1/${first} of the damage`;
    case "multiattack":
      return `Strikes up to ${first} times for ${amount} each, until one misses`;
    case "foresight":
      return `Comes again ${plural(Number(first), "round")} later, with power ${first}`;
    case "disappear":
      return `Vanishes for a round, then attacks with ${dex.moves.nameOf(first)}`;
    case "switch":
      return `Makes ${whom} ${second === "random" ? "a random" : dex.types.nameOf(second)} type`;
    case "reverse":
      return "Restores their own types";
    case "move_type":
      return `Takes the types of ${user ? "its user" : "the foe"}`;
    case "cooldown_modifier":
      return `${second === "0" ? "Shortens" : "Lengthens"} recharge for ${whom}`;
    default:
      return undefined;
  }
}

export function effectSentences(move: TechniqueRecord, reports: readonly core.EffectReport[], dex: Dex): string[] {
  const sentences = move.effects.flatMap((effect, index) => {
    const { chance = 0, amount = 0 } = reports[index] ?? {};
    if (chance === 0)
      return effect[0] === "give" ? `${dex.statuses.nameOf(effect[1] ?? "")} does not take hold here.` : [];
    const text = effectText(effect, amount, move, dex);
    const isQuoted = chance < 1 && effect[0] !== "multiattack";
    return text ? `${text}${isQuoted ? `: ${formatChance(chance)}` : ""}.` : [];
  });
  const statusesIn = (operator: string): string =>
    listOf(
      (move.conditions ?? []).flatMap(([each, name, slug = ""]) =>
        each === operator && name === "status" ? dex.statuses.nameOf(slug) : [],
      ),
      "or",
    );
  if (statusesIn("is")) sentences.push(`Usable only on a target that is ${statusesIn("is")}.`);
  if (statusesIn("not")) sentences.push(`Not usable on a target that is ${statusesIn("not")}.`);
  if (move.recharge > 1) sentences.push(`Usable once in ${move.recharge} rounds.`);
  return sentences;
}

export function explain(
  { strike, strikeDamage }: core.GameAttackReport,
  names: [string, string],
): { steps: Step[]; formula: string } {
  if (!strike) return { steps: [], formula: "This technique does not use the damage formula." };
  const owned = (owner: string, stat: core.Strike["attackStat"]): string =>
    stat ? `${owner}’s ${statNames[stat]}, with stages and status` : "this range uses no stat";
  const factors: Step[] = [
    { name: "Attack", value: strike.attack, detail: owned(names[0], strike.attackStat) },
    { name: "Level", value: strike.level },
    { name: "Power", value: strike.power },
    { name: "Type", value: strike.type },
    ...(strike.items === 1 ? [] : [{ name: "Held items", value: strike.items }]),
  ];
  const written = factors.map(({ name, value }) => (name === "Level" ? `(${value} + 7)` : formatNumber(value, 4)));
  return {
    formula: `${written.join(" × ")} ÷ ${strike.defence} = ${strikeDamage}`,
    steps: [
      ...factors,
      { name: "Defence", value: strike.defence, detail: owned(names[1], strike.defenceStat) },
      { name: "One strike", value: strikeDamage, detail: "rounded down; there is no roll and no critical hit" },
    ],
  };
}
