import { formatSigned } from "../lib/format.js";
import { titleCase } from "../lib/names.js";
import { toNumber } from "../lib/number-text.js";
import { essentials, type LinkFormat } from "./format.js";
import { isOn } from "./keys.js";
import { isCustom, type Side } from "./monster.js";
import { isUnder, type Scenario, splitList } from "./scenario.js";

/** Keys and values in a player's words. */

export const sideNames: Record<Side, string> = { a: "You", b: "Foe" };
export const owners: Record<Side, string> = { a: "Your", b: "Foe’s" };

const commonLabels: Readonly<Record<string, string>> = {
  "": "species",
  hp: "HP left",
  ivs: "IVs",
  stats: "pinned stats",
  baseStats: "base stats",
  policy: "way of playing",
  attacker: "side that attacks",
  "roster.level": "opponents’ level",
  "roster.policy": "opponents’ way of playing",
  "roster.fanMade": "fan-made species",
  "assume.hit": "hits",
  "assume.critical": "critical",
  "assume.hits": "hits that land",
};

const capitalised = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());
/** For the middle of a sentence. It leaves "HP" and "IVs" alone. */
export const lowered = (label: string): string => label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
const spaced = (name: string): string => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

interface Parts {
  side?: Side;
  /** Without the side or the stat. */
  name: string;
  stat?: string;
}

function partsOf({ monsterKeys, wording }: LinkFormat, key: string): Parts {
  const sided = key
    .replace(/^policy\.(.)/, "$1.policy")
    .replace(/^field\.(attacker|defender)Side/, (_, role) => (role === "attacker" ? "a.field" : "b.field"));
  const [, side, rest = sided] = (monsterKeys && sided.match(/^([ab])(?:\.|$)(.*)/)) || [];
  const [, table, leaf = ""] = rest.match(/^(.+)\.(\w+)$/) ?? [];
  const stat = table !== "seen" && table ? wording.statNames?.[leaf] : undefined;
  return { side: side as Side | undefined, name: stat ? (table as string) : rest, stat };
}

const labelFor = ({ wording }: LinkFormat, name: string): string =>
  wording.labels[name] ?? commonLabels[name] ?? spaced(name.replace(/^field\./, "")).replaceAll(".", " ");

/** "Foe’s IVs (Speed)" */
export function labelOf(format: LinkFormat, key: string): string {
  const { side, name, stat } = partsOf(format, key);
  return capitalised(`${side ? `${owners[side]} ` : ""}${labelFor(format, name)}${stat ? ` (${stat})` : ""}`);
}

export function valueName(format: LinkFormat, key: string, value: string): string {
  const names = format.wording.names?.[partsOf(format, key).name];
  const nameOf = (item: string): string => (names && !isCustom(item) ? names.nameOf(item) : titleCase(item));
  return splitList(value)
    .map((item) => (typeof toNumber(item) === "number" ? item : nameOf(item.split(":")[0] as string)))
    .join(", ");
}

/** Something that is not default, and bears on the answer. */
export interface Condition {
  side?: Side;
  text: string;
  keys: string[];
}

/** Past this many stats, a table is only named. */
const mostStats = 3;

function phraseOf(format: LinkFormat, scenario: Scenario, keys: string[]): string {
  const [key = ""] = keys;
  const [{ name, stat }, value = ""] = [partsOf(format, key), scenario[key]];
  const label = labelFor(format, name);
  const phrase = format.wording.phrases?.[name];
  if (stat) {
    const isStage = name === "stages";
    const figures = keys.map((each) => {
      const amount = scenario[each] ?? "";
      return [partsOf(format, each).stat, isStage ? formatSigned(Number(toNumber(amount))) : amount];
    });
    if (phrase) return phrase(figures.map(([each, amount]) => `${amount} ${each}`).join(" / "));
    const listed = figures.map((figure) => figure.join(" ")).join(", ");
    return isStage ? listed : keys.length > mostStats ? label : `${label}: ${listed}`;
  }
  if (phrase) return phrase(valueName(format, key, value));
  if (name === "hp") return `${value} ${label}`;
  if (name === "moves") return `chosen ${label}`;
  if (format.keys[key] === "flag") {
    const [yes, no] = isUnder(key, "assume") ? ["always ", "never "] : ["", "no "];
    return (isOn(scenario, key) ? yes : no) + label;
  }
  const named = valueName(format, key, value);
  return format.wording.names?.[name] ? named : `${label}: ${named}`;
}

/** The field first, then the pins and options, then each monster's. */
export function conditionsOf(format: LinkFormat, scenario: Scenario): Condition[] {
  const set = Object.keys(essentials(format, scenario));
  const groups = new Map<string, string[]>();
  for (const key of new Set(format.conditions?.flatMap((group) => set.filter((each) => isUnder(each, group))))) {
    const { side, name } = partsOf(format, key);
    groups.set(`${side} ${name}`, [...(groups.get(`${side} ${name}`) ?? []), key]);
  }
  return [...groups.values()].map((keys) => ({
    side: partsOf(format, keys[0] as string).side,
    text: capitalised(phraseOf(format, scenario, keys)),
    keys,
  }));
}

/** "Foe: Poison" */
export const conditionText = ({ side, text }: Condition): string => (side ? `${sideNames[side]}: ${text}` : text);
