import type { Command } from "commander";
import type { Question } from "./question.js";
import { type Answer, answerCommand } from "./question-command.js";
import type { QuestionForm } from "./settings.js";
import { columns, examples } from "./terminal.js";

const form: QuestionForm = {
  words: [{ key: "a", name: "species" }],
  reads: /^a(\.|$)/,
  levels: ["a.level"],
  view: "stats",
};

function answer({ link, rules, scenario, statNames }: Question): Answer {
  const monster = link.monster(scenario, "a");
  const result = { ...rules.profile(monster), stats: rules.stats(monster) };
  const types = result.types.map((type) => rules.dex.types.nameOf(type)).join("/");
  const headings = Object.keys(result.stats).map((stat) => statNames[stat] ?? stat);
  const lines = [
    `Lv ${result.level} ${result.name}${types && ` (${types})`}`,
    "",
    ...columns({ headings, rows: [Object.values(result.stats)] }),
    ...(result.moves.length > 0 ? ["", `Moves: ${result.moves.join(", ")}`] : []),
  ];
  return { result, lines };
}

export const statsCommand: Command = answerCommand("stats", form, answer)
  .description("show a monster's stats, before stages")
  .addHelpText(
    "after",
    examples(
      "stats memnomnom --level 25 a.ivs.melee=15",
      "stats memnomnom a.warm=peppy a.experience.melee=10 --rules tuxemon-design --json",
    ),
  );
