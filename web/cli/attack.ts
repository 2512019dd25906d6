import type { Command } from "commander";
import { milestones } from "../lib/attack-result.js";
import { formatChance, formatNumber, formatRange } from "../lib/format.js";
import { InputError } from "../lib/input-error.js";
import { exchangeOf } from "../lib/link/exchange.js";
import type { Question, QuestionForm } from "./question.js";
import { type Answer, answerCommand } from "./question-command.js";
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

function answer({ link, scenario }: Question): Answer {
  const { chosen, profiles, attacker } = exchangeOf(link, scenario);
  if (!chosen) throw new InputError("<move>", `is missing, and ${profiles[attacker].name} knows none`);
  const { result } = chosen;
  const rows: (readonly [label: string, value: string])[] = [
    ["Damage", `${formatRange(result.min, result.max)}, against ${result.hp} of ${result.maxHp} HP`],
    ["Critical", result.critical ? formatRange(result.critical.min, result.critical.max) : "none"],
    ["Lands", formatChance(result.accuracy)],
    ["Type", `×${formatNumber(result.effectiveness, 4)}`],
    ...milestones(result.knockout).map(({ uses, chance }) => [`Down in ${uses}`, formatChance(chance)] as const),
    ["Working", result.formula],
  ];
  const figures = rows.map(([label, value]) => `  ${label.padEnd(13)}${value}`);
  return { result, lines: [result.text, "", ...figures, ...section("Effects", result.effects)] };
}

export const attackCommand: Command = answerCommand("attack", form, answer)
  .description("show a move's damage and knockout odds; by default the strongest")
  .addHelpText(
    "after",
    examples(
      "attack memnomnom spighter",
      "attack memnomnom spighter slice --level 25 a.warm=peppy --rules tuxemon-design",
      "attack --link '#a=rockitten&b=spighter&move=ram' b.stages.armour=-1 --json",
    ),
  );
