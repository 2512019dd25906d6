import { Command } from "commander";
import { factsThatApply } from "../lib/format.js";
import { listOf } from "../lib/names.js";
import { type Question, readQuestion } from "./question.js";
import { defaultRuleSet, ruleSets } from "./rule-sets.js";
import type { QuestionFlags, QuestionForm } from "./settings.js";
import { print, printJson, section } from "./terminal.js";

/** A command that reads a link from its words and flags. The caller adds its own flags and its action. */
export function linkCommand(name: string, form: QuestionForm, rules: string): Command {
  const words = form.words.map((word) => (word.isOptional ? `[${word.name}]` : `<${word.name}>`));
  const named = form.words.map((word) => `${word.name} (${word.key})`);
  const command = new Command(name)
    .usage([...words, "[key=value...] [options]"].join(" "))
    .argument("[words...]", [...named, "keys of the page's links"].join(", "))
    .option("--rules <name>", rules);
  if (form.levels) command.option("--level <n>", `short for ${form.levels.join(" and ")}`);
  return command.option("--link <address>", "start from a link to the page, or its part from # on");
}

/** The same, for the rule sets with battles. */
export function questionCommand(name: string, form: QuestionForm): Command {
  const command = linkCommand(
    name,
    form,
    `${Object.keys(ruleSets).join(", ")} (default: the link's, or ${defaultRuleSet})`,
  );
  if (form.words.length > 0) {
    command.addHelpText(
      "after",
      "\nFor pokemon and openmon, a species may be @FILE, @FILE#2 or @FILE#NAME: a Showdown set.",
    );
  }
  return command
    .option("--generation <n>", "for pokemon: 1 to 9, or champions (default: the link's, or 9)")
    .option("--mod <source>", "use a Tuxemon mod's folder or zip");
}

export interface Answer {
  /** What `--json` prints, with the link added. */
  result: { notes: readonly string[] };
  lines: string[];
  /** What bears on the answer, and is not in its link. */
  unlinked?: string;
}

type Answering = (words: string[], flags: QuestionFlags) => Promise<Answer & { fragment: string }>;

/** Prints one answer with its notes and its link, to read or as JSON. */
export function printAnswer(
  { result, lines, fragment, unlinked }: Answer & { fragment: string },
  flags: QuestionFlags & { json?: boolean },
): void {
  const left = factsThatApply([flags.mod !== undefined && "the mod", unlinked]);
  const caveat = left.length > 0 ? ` (it does not carry ${listOf(left, "or")})` : "";
  if (flags.json) printJson({ ...result, link: fragment });
  else print([...lines, ...section("Notes", result.notes), "", `Link${caveat}: ${fragment}`]);
}

export const answering = (command: Command, answer: Answering): Command =>
  command
    .option("--json", "print the result as JSON")
    .action(async (words: string[], flags: QuestionFlags) => printAnswer(await answer(words, flags), flags));

export const answerCommand = <Flags>(
  name: string,
  form: QuestionForm,
  answer: (question: Question, flags: Flags) => Answer,
): Command =>
  answering(questionCommand(name, form), async (words, flags) => {
    const question = await readQuestion(form, words, flags);
    return { ...answer(question, flags as Flags), fragment: question.fragment };
  });
