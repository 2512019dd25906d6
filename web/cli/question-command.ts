import { Command } from "commander";
import { type Question, type QuestionFlags, type QuestionForm, readQuestion } from "./question.js";
import { defaultRuleSet, ruleSets } from "./rule-sets.js";
import { print, printJson, section } from "./terminal.js";

/** A command that reads a question from its words and flags. The caller adds its own flags and its action. */
export function questionCommand(name: string, form: QuestionForm): Command {
  const words = form.words.map((word) => (word.isOptional ? `[${word.name}]` : `<${word.name}>`));
  const named = form.words.map((word) => `${word.name} (${word.key})`);
  const command = new Command(name)
    .usage([...words, "[key=value...] [options]"].join(" "))
    .argument("[words...]", [...named, "keys of the page's links, such as a.level=25"].join(", "))
    .option("--rules <name>", `${Object.keys(ruleSets).join(", ")} (default: the link's, or ${defaultRuleSet})`);
  if (form.words.length > 0) {
    command.addHelpText(
      "after",
      "\nFor pokemon and openmon, a species may be @FILE, @FILE#2 or @FILE#NAME: a Showdown set.",
    );
  }
  if (form.levels) command.option("--level <n>", `short for ${form.levels.join(" and ")}`);
  return command
    .option("--generation <n>", "for pokemon: 5 to 9 (default: the link's, or 9)")
    .option("--link <address>", "start from a link to the page, or its part from # on")
    .option("--mod <source>", "use a Tuxemon mod's folder or zip");
}

export interface Answer {
  /** What `--json` prints, with the link added. */
  result: { notes: readonly string[] };
  lines: string[];
}

/** A command that prints one answer with its notes and its link, to read or as JSON. */
export function answerCommand(name: string, form: QuestionForm, answer: (question: Question) => Answer): Command {
  return questionCommand(name, form)
    .option("--json", "print the result as JSON")
    .action(async (words: string[], flags: QuestionFlags & { json?: boolean }) => {
      const question = await readQuestion(form, words, flags);
      const { result, lines } = answer(question);
      const caveat = flags.mod === undefined ? "" : " (it does not carry the mod)";
      if (flags.json) printJson({ ...result, link: question.fragment });
      else print([...lines, ...section("Notes", result.notes), "", `Link${caveat}: ${question.fragment}`]);
    });
}
