import type { Command } from "commander";
import type { DuelRules } from "../lib/duel.js";
import { formatChance, formatNumber } from "../lib/format.js";
import { InputError } from "../lib/input-error.js";
import { duelOf } from "../link/duel.js";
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

function answer({ name, link, rules, scenario }: Question): Answer {
  if (!("duel" in rules)) throw new InputError("--rules", `${name} has no duels`);
  const input = duelOf(link, scenario);
  const result = (rules as DuelRules).duel(input);
  const rows = [
    [`${rules.profile(input.a).name} (a) wins`, formatChance(result.win)],
    [`${rules.profile(input.b).name} (b) wins`, formatChance(result.lose)],
    ...(result.draw > 0 ? [["Draw", formatChance(result.draw)]] : []),
    ...(result.unresolved > 0 ? [["Unresolved", formatChance(result.unresolved)]] : []),
  ];
  const length = result.meanTurns > 0 ? ["", `Mean turns: ${formatNumber(result.meanTurns)}`] : [];
  return { result, lines: [result.text, "", ...columns({ headings: ["Outcome", "Chance"], rows }), ...length] };
}

export const duelCommand: Command = answerCommand("duel", form, answer)
  .description("show who wins a whole fight, and how long it lasts")
  .addHelpText(
    "after",
    examples("duel memnomnom spighter --level 30", "duel memnomnom spighter b.level=25 policy.b=random --json"),
  );
