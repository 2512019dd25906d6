import cards from "virtual:guide-cards";
import type { GuideCard, OpenCard, Reference } from "../../app/views/cards/sheet.js";
import { InputError, within } from "../../lib/input-error.js";
import { nameKey } from "../../lib/names.js";
import { oneOf, parse } from "../../lib/schema.js";
import { problems } from "../../link/problems.js";
import { longestLink, picked, type Scenario } from "../../link/scenario.js";

/** Finds the card that a link asks for, and the keys that it reads. */

const table = cards as Record<string, Record<string, () => Promise<GuideCard>>>;
const otherName: Record<string, string> = { move: "technique", technique: "move" };

export const keyOfKind = (kind: Reference["kind"]): string =>
  ({ species: "a", technique: "move" })[kind as string] ?? kind;

export interface Reading {
  card: OpenCard;
  /** `rules`, `view` and the keys that the card reads, in their own spelling. */
  link: Scenario;
  unread: Scenario;
}

export async function read(given: Scenario, asked: string): Promise<Reading> {
  if (Object.entries(given).flat().join("=").length > longestLink) {
    throw new InputError("", problems.longLink({ most: longestLink }));
  }
  const values = new Map(Object.entries(given).map(([key, value]) => [nameKey(key), value]));
  const names = Object.keys(table);
  const rules = within("rules", () => parse(oneOf(names), values.get("rules") || names[0]));
  const view = asked in (table[rules] ?? {}) ? asked : (otherName[asked] ?? asked);
  const download = table[rules]?.[view];
  if (!download) throw new InputError("", `These rules have no ${asked} card`);

  const card = await (await download())(given, rules);
  const own = Object.keys(card.keys).map((key) => [key, values.get(nameKey(key))]);
  const known = ["rules", "view", ...Object.keys(card.keys)].map(nameKey);
  return {
    card,
    link: { rules, view, ...Object.fromEntries(own.filter(([, value]) => value)) },
    unread: picked(given, (key) => !known.includes(nameKey(key))),
  };
}

const labels: Record<string, string> = { a: "Species", "a.level": "Level", rules: "The game" };

export function sentenceOf({ field, problem }: InputError): string {
  const label = labels[field] ?? field.replace(".", " ").replace(/^./, (first) => first.toUpperCase());
  return `${label} ${problem}.`.trim();
}
