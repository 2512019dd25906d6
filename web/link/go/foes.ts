import { mostFoes } from "../../lib/go/matchup-vocabulary.js";
import { goRemarks } from "../../lib/go/notes.js";
import type { GoMonster, LightGoRules } from "../../lib/go/types.js";
import { stats } from "../../lib/go/vocabulary.js";
import { InputError, within } from "../../lib/input-error.js";
import * as is from "../../lib/schema.js";
import { type Scenario, splitList } from "../scenario.js";

/** An item of `foes` is a species, then any of its details: `swampert:shadow:0-14-14:19:mud-shot:hydro-cannon`. */

export type Foe = GoMonster & { species: string };

export function foeOf(item: string): Foe {
  const [species = "", ...details] = item.split(":").map((part) => part.trim());
  const foe: Foe = { species };
  for (const detail of details) {
    const [, attack, defense, stamina] = detail.match(/^(\d+)[-/](\d+)[-/](\d+)$/)?.map(Number) ?? [];
    if (attack !== undefined) foe.ivs = { attack, defense, stamina };
    else if (/^[\d.]+$/.test(detail)) foe.level = Number(detail);
    else if (/^shadow$/i.test(detail)) foe.shadow = true;
    else foe.moves = [...(foe.moves ?? []), detail];
  }
  return foe;
}

export const itemOf = ({ species, shadow, ivs, level, moves = [] }: Foe): string =>
  [species, shadow && "shadow", ivs && stats.map((stat) => ivs[stat] ?? 15).join("-"), level, ...moves]
    .filter(Boolean)
    .join(":");

export const foeItems = (scenario: Scenario): string[] => splitList(scenario.foes ?? "");

/** Throws unless it can fight. */
export function checkFoe(rules: LightGoRules, foe: Foe): void {
  const { name } = rules.profile(foe);
  if (foe.moves || rules.learnset(foe.species).fast.length > 0) return;
  throw new InputError("moves", goRemarks.noKnownMoves({ name }));
}

/** The items that passed in the last list, as each edit and each mend checks the list again. */
const passed = new WeakMap<LightGoRules, Set<string>>();

export function checkFoes(rules: LightGoRules, scenario: Scenario): void {
  const items = foeItems(scenario);
  within("foes", () => is.parse(is.list(is.anything, mostFoes), items));
  const [before, now] = [passed.get(rules), new Set<string>()];
  passed.set(rules, now);
  for (const [place, item] of items.entries()) {
    if (!before?.has(item)) within(`foes.${place}`, () => checkFoe(rules, foeOf(item)));
    now.add(item);
  }
}
