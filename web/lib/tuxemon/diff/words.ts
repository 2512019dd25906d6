import { formatNumber, plural } from "../../format.js";
import { listOf } from "../../names.js";
import type { Condition, Effect, TechniqueRecord } from "../dataset.js";
import type { Dex } from "../dex.js";
import { techniqueWords } from "../guide/technique-words.js";
import { statNames } from "../vocabulary.js";

/** Effects and conditions in a player's words. One that has none is shown as the game writes it. */

export const percent = (share: number | string): string => `${formatNumber(Number(share) * 100)}%`;
export const spaced = (word: string): string => word.replaceAll("_", " ");

export const asWritten = (name: string, parameters: readonly string[]): string =>
  `${spaced(name)}${parameters.length > 0 ? ` (${parameters.map(spaced).join(", ")})` : ""}`;

export function techniqueText(technique: TechniqueRecord, effect: Effect, dex: Dex): string {
  const text = techniqueWords(dex, { ...technique, effects: [effect] })[0]?.text ?? "";
  return text.charAt(0).toLowerCase() + text.slice(1, -1);
}

/** Of a status or an item. */
export function effectText([name, ...parameters]: Effect, dex: Dex): string {
  const [first = "", second = ""] = parameters;
  const part = `1/${first} of full HP`;
  const stat = statNames[first as keyof typeof statNames] ?? first;
  const amount = second === "percentage" ? `${percent(Math.abs(+first))} of full HP` : `${Math.abs(+first)} HP`;
  switch (name) {
    case "poisoned":
    case "burnt":
      return `costs ${part} each round`;
    case "lifeleech":
      return `drains ${part} each round`;
    case "recover":
      return `heals ${part} each round`;
    case "spiky":
    case "harpooned":
      return `costs ${part} on switching`;
    case "stuck":
    case "grabbed":
      return `${second.replace(":", " and ")} power ÷ ${first}`;
    case "confused":
      return `${percent(first)} to use a random technique`;
    case "flinching":
      return `${percent(first)} to lose a turn`;
    case "charmed":
      return `${percent(first)} to miss`;
    case "wild":
      return `${percent(first)} to lose the turn and 1/${second} of full HP`;
    case "statchange":
      return "changes stats";
    case "heal":
      return `${+first < 0 ? "takes" : "heals"} ${amount}`;
    case "restore":
      return `cures ${first ? `a ${first}` : "any"} status`;
    case "give_tp":
      return `gives ${second} training points in ${stat}`;
    case "immunity_to_status":
      return `prevents ${first === "all" ? "every status" : dex.statuses.nameOf(first)}`;
    case "element_modifiers":
      return `${dex.types.nameOf(first)} damage dealt ×${second}`;
    case "element_resistances":
      return `${dex.types.nameOf(first)} damage taken ×${second}`;
    case "switch_type":
      return `changes the type to ${dex.types.nameOf(first)}`;
    case "food_preference":
      return `tastes ${dex.warmTastes.nameOf(first)} and ${dex.coldTastes.nameOf(second)}`;
    case "hold_uses_per_battle":
      return `works ${plural(Number(first), "time")} a battle`;
    default:
      return asWritten(name, parameters);
  }
}

function conditionText([operator, name, ...parameters]: Condition, dex: Dex): string {
  const [first = "", second = ""] = parameters;
  const start = operator === "is" ? "if" : "unless";
  if (name === "status") return `${start} the target has ${dex.statuses.nameOf(first)}`;
  if (name === "has_status") return `${start} the target has a status`;
  if (name === "base" && first === "types") return `${start} the target is ${dex.types.nameOf(second)}`;
  if (name === "current_hp")
    return `${start} the target’s HP ${first} ${second.includes(".") ? percent(second) : second}`;
  return `${start} ${asWritten(name, parameters)}`;
}

export const conditionsText = (conditions: readonly Condition[], dex: Dex): string =>
  conditions.length > 0
    ? listOf(
        conditions.map((each) => conditionText(each, dex)),
        "and",
      )
    : "always";
