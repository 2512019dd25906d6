import type { Command } from "commander";
import { milestones } from "../lib/attack-result.js";
import { formatChance, formatNumber, formatRange } from "../lib/format.js";
import type { AttackResult, PokemonAttackResult, Span } from "../lib/index.js";
import { InputError } from "../lib/input-error.js";
import { exchangeOf } from "../link/exchange.js";
import type { Question } from "./question.js";
import { type Answer, answerCommand } from "./question-command.js";
import type { QuestionForm } from "./settings.js";
import { examples, section } from "./terminal.js";

const form: QuestionForm = {
  words: [
    { key: "a", name: "attacker" },
    { key: "b", name: "defender" },
    { key: "move", name: "move", isOptional: true },
  ],
  reads: /^(a|b|attacker|move|field|assume)(\.|$)/,
  levels: ["a.level", "b.level"],
  view: "battle",
};

type Row = readonly [label: string, value: string];

const spanRows = (label: string, span: Span | null | undefined): Row[] =>
  span ? [[label, formatRange(span.min, span.max)]] : [];

/** The true odds, and beside them those that players quote, where a rule set has such. */
function knockoutRows({ knockout, quotedKnockout }: AttackResult): Row[] {
  const counts = new Set([knockout, quotedKnockout ?? []].flatMap(milestones).map(({ uses }) => uses));
  // A list ends once the knockout is certain.
  const after = (uses: number, chances: number[]): string => formatChance(chances[uses - 1] ?? chances.at(-1) ?? 0);
  return [...counts]
    .sort((a, b) => a - b)
    .map((uses) => {
      const exact = after(uses, knockout);
      const quoted = quotedKnockout && `${exact.padEnd(9)}quoted: ${after(uses, quotedKnockout)}`;
      return [`Down in ${uses}`, quoted ?? exact];
    });
}

function answer({ link, scenario }: Question): Answer {
  const { chosen, profiles, attacker } = exchangeOf(link, scenario);
  if (!chosen) throw new InputError("<move>", `is missing, and ${profiles[attacker].name} knows none`);
  const result: AttackResult & Partial<PokemonAttackResult> = chosen.result;
  const rows: Row[] = [
    ["Damage", `${formatRange(result.min, result.max)}, against ${result.hp} of ${result.maxHp} HP`],
    ...(result.rolls?.some(Boolean) ? [["Rolls", result.rolls.join(" ")] as const] : []),
    ["Critical", result.critical ? formatRange(result.critical.min, result.critical.max) : "none"],
    ["Lands", formatChance(result.accuracy)],
    ["Type", `×${formatNumber(result.effectiveness, 4)}`],
    ...spanRows("Recoil", result.recoil),
    ...spanRows("Drain", result.drain),
    ...knockoutRows(result),
    ["Working", result.formula],
  ];
  const figures = rows.map(([label, value]) => `  ${label.padEnd(13)}${value}`);
  if (result.quotedKnockout?.some(Boolean))
    figures.push("", "  Quoted odds take it to hit, and never to be critical by chance.");
  return { result, lines: [result.text, "", ...figures, ...section("Effects", result.effects)] };
}

export const attackCommand: Command = answerCommand("attack", form, answer)
  .description("show a move's damage and knockout odds; by default the strongest")
  .addHelpText(
    "after",
    examples(
      "attack memnomnom spighter",
      "attack memnomnom spighter slice --level 25 a.warm=peppy --rules tuxemon-design",
      "attack kingdra mantine draco-meteor a.item=choice-specs --rules pokemon --generation 7",
      "attack --link '#a=rockitten&b=spighter&move=ram' b.stages.armour=-1 --json",
    ),
  );
