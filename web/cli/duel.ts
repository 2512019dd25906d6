import type { Command } from "commander";
import type { BaseMonster } from "../lib/battle.js";
import type { DuelInput, DuelResult, DuelRules } from "../lib/duel.js";
import { formatChance, formatNumber } from "../lib/format.js";
import { InputError, renamingFields } from "../lib/input-error.js";
import { toNumber } from "../lib/number-text.js";
import { formatChanceRange, knownLength, noticeable, winRange } from "../lib/win-chance.js";
import { duelOf } from "../link/duel.js";
import { sides } from "../link/monster.js";
import { adviceLines, effortOption, monsterWord } from "./fights.js";
import type { Question } from "./question.js";
import { type Answer, answerCommand } from "./question-command.js";
import type { QuestionForm } from "./settings.js";
import { columns, examples } from "./terminal.js";

const form: QuestionForm = {
  words: [
    { key: "a", name: "species" },
    { key: "b", name: "opponent" },
  ],
  reads: /^(a|b|field|policy)(\.|$)/,
  levels: ["a.level", "b.level"],
  view: "duel",
};

interface Flags {
  bench?: string;
  foeBench?: string;
  effort?: number;
}

/** The lead alone, or its party. A member without a level has the lead's. */
function sideOf(lead: BaseMonster, bench: string | undefined): BaseMonster | BaseMonster[] {
  if (bench === undefined) return lead;
  const members = bench.split(",").map(monsterWord);
  return [
    lead,
    ...members.map(({ species, level }) => ({ species, level: level ? toNumber(level) : lead.level })),
  ] as BaseMonster[];
}

/** The API numbers a party from its lead, which is 0. */
function labelOf(field: string, { bench, foeBench }: Flags): string {
  const [, side, place, part = ""] = field.match(/^([ab])(?:\.(\d)(.*))?$/) ?? [];
  if (!side || (side === "a" ? bench : foeBench) === undefined) return field === "effort" ? "--effort" : field;
  const flag = side === "a" ? "--bench" : "--foe-bench";
  if (place === undefined) return `the party with ${flag}`;
  return place === "0" ? side + part : `${flag} (item ${place})${part.replace(".", " ")}`;
}

function outcomeRows(result: DuelResult, [a, b]: string[]): string[][] {
  const { win, lose, draw, unresolved, gap, estimate } = result;
  const atLeast = unresolved >= noticeable ? "at least " : "";
  return [
    [`${a} (a) wins`, atLeast + formatChance(win)],
    [`${b} (b) wins`, atLeast + formatChance(lose)],
    ...(draw > 0 ? [["Draw", atLeast + formatChance(draw)]] : []),
    ...(unresolved > 0 ? [["Unresolved", formatChance(unresolved)]] : []),
    ...(estimate ? [[`${a} (a) wins, sampled`, formatChanceRange(winRange(result))]] : []),
    ...(gap >= noticeable ? [["Gap to perfect play", `up to ${formatChance(gap)}`]] : []),
  ];
}

function answer({ name, link, rules, scenario }: Question, flags: Flags): Answer {
  if (!("duel" in rules)) throw new InputError("--rules", `${name} has no duels`);
  const { bench, foeBench, effort } = flags;
  const hasBench = bench !== undefined || foeBench !== undefined;
  if (hasBench && !name.startsWith("tuxemon")) {
    throw new InputError(bench === undefined ? "--foe-bench" : "--bench", `does not apply to ${name}`);
  }
  const leads = duelOf(link, scenario);
  const input = { ...leads, a: sideOf(leads.a, bench), b: sideOf(leads.b, foeBench), effort };
  const result = renamingFields(
    (field) => labelOf(field, flags),
    () => (rules as DuelRules).duel(input as DuelInput),
  );
  const names = sides.map((side) => rules.profile(leads[side]).name + (Array.isArray(input[side]) ? "’s party" : ""));
  const turns = knownLength(result) && formatNumber(result.meanTurns);
  const lines = [
    result.text,
    "",
    ...columns({ headings: ["Outcome", "Chance"], rows: outcomeRows(result, names) }),
    ...adviceLines("This turn, for a", "a wins", result.advice),
    ...adviceLines("This turn, for b", "a wins", result.foeAdvice),
    ...(turns ? ["", `Mean turns: ${turns}`] : []),
  ];
  return { result, lines, unlinked: hasBench ? "a bench" : undefined };
}

export const duelCommand: Command = answerCommand("duel", form, answer)
  .description("show who wins a whole fight, and how long it lasts")
  .option("--bench <list>", "for Tuxemon: the rest of a's party, such as nut:12,bigfin")
  .option("--foe-bench <list>", "the rest of b's party")
  .addOption(effortOption())
  .addHelpText("after", "\npolicy.a and policy.b are strongest, random, best, or moves in order.")
  .addHelpText(
    "after",
    examples(
      "duel memnomnom spighter --level 30",
      "duel memnomnom spighter b.level=25 policy.b=random --json",
      "duel rockitten aardorn --level 8 --bench nut policy.a=best policy.b=random --effort 0.1",
      "duel kingambit garchomp --rules pokemon a.teraType=flying policy.a=best policy.b=best",
    ),
  );
