import type { Command } from "commander";
import type { GoRaidCounters, GoRaidMoveset, GoRaidResult } from "../../lib/go/raid-types.js";
import { movesetCells, movesetHeadings } from "../../lib/go/raid-words.js";
import { formatStat } from "../../lib/go/words.js";
import { load } from "../../lib/index.js";
import { InputError, renamingFields } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import { goLink } from "../../link/go/format.js";
import { raidQuestionOf } from "../../link/go/raid.js";
import { type Answer, answering, linkCommand } from "../question-command.js";
import { admitted, type QuestionForm, settingsOf } from "../settings.js";
import { columns, examples } from "../terminal.js";

const form: QuestionForm = {
  words: [
    { key: "boss", name: "boss" },
    { key: "a", name: "attacker", isOptional: true },
  ],
  view: "raid",
};
const ofCounters: QuestionForm = { ...form, levels: ["raid.level"], reads: /^(boss|raid\.(?!from))/ };
const ofAttacker: QuestionForm = {
  ...form,
  levels: ["a.level"],
  reads: /^(boss|a$|a\.(level|ivs|shadow|moves|baseStats|types)|raid\.(weather|friendship|megaBoost|eliteMoves))/,
};

const cellsOf = (set: GoRaidMoveset): (string | number)[] => movesetCells(set, formatStat);

function countersAnswer(result: GoRaidCounters): Answer {
  const rows = result.counters.map((each) => [`${each.rank}. ${each.name}`, ...cellsOf(each)]);
  return { result, lines: [result.text, "", ...columns({ headings: ["Attacker", ...movesetHeadings], rows })] };
}

const attackerAnswer = (result: GoRaidResult): Answer => ({
  result,
  lines: [result.text, "", ...columns({ headings: movesetHeadings, rows: result.movesets.map(cellsOf) })],
});

export const raidCommand: Command = answering(
  linkCommand("raid", form, "go")
    .option("--level <n>", "the attackers' level (default: 40)")
    .option("--top <n>", "how many counters to list (default: 30)"),
  async (words, flags) => {
    const rules = await load("go");
    const link = goLink(rules);
    // A link holds the page's Pokémon too, but its answer is the counters.
    const attacker = settingsOf(form, words, flags).get("a");
    const isOne = attacker !== undefined && !attacker.isFromLink;
    const asked = isOne ? ofAttacker : ofCounters;
    const { scenario, fragment } = admitted("go", link, asked, settingsOf(asked, words, flags));
    const question = raidQuestionOf(scenario);
    const { top } = flags as { top?: string };
    if (!isOne) {
      const ranked = renamingFields(
        (name) => (name === "top" ? "--top" : name),
        () => rules.raidCounters({ ...question, top: top === undefined ? top : (toNumber(top) as number) }),
      );
      return { ...countersAnswer(ranked), fragment };
    }
    if (top !== undefined) throw new InputError("--top", "has no bearing on one attacker");
    const { boss, field, eliteMoves } = question;
    return {
      ...attackerAnswer(rules.raid({ boss, field, eliteMoves, attacker: link.monster(scenario, "a") })),
      fragment,
    };
  },
)
  .description("Pokémon GO: the best counters to a raid boss, or one attacker's estimates")
  .addHelpText(
    "after",
    examples(
      "raid mewtwo --top 10 raid.weather=fog raid.megas=false",
      "raid snorlax machamp a.moves=counter,dynamic-punch",
    ),
  );
