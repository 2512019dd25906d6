import { Command } from "commander";
import { type GoLink, goLink } from "../../lib/go/link.js";
import { load } from "../../lib/index.js";
import { InputError } from "../../lib/input-error.js";
import { admit, essentials, withDefaults } from "../../lib/link/format.js";
import { formatLink, parseLink, type Scenario } from "../../lib/link/scenario.js";
import { listOf, nameKey } from "../../lib/names.js";
import { quoted } from "../../lib/schema.js";
import type { Answer } from "../question-command.js";
import { print, printJson, section, warn } from "../terminal.js";

/** Reads a command line as a link of Pokémon GO: its bare words and flags are short for keys. */

export interface GoForm {
  name: string;
  /** The bare words that it takes, in order. Each may also come from its key or the link. */
  words: readonly { key: string; name: string; isOptional?: boolean }[];
  /** The keys that bear on the answer. */
  reads: RegExp;
  /** The keys that `--level` sets. */
  levels?: readonly string[];
  view: string;
  answer(link: GoLink, scenario: Scenario): Answer;
}

interface Flags {
  rules?: string;
  level?: string;
  link?: string;
  json?: boolean;
}

export const keysInLink = (address = ""): Scenario => parseLink(address.slice(address.indexOf("#") + 1));

function typedKeys(form: GoForm, words: readonly string[], level: string | undefined): Scenario {
  const typed = new Map<string, string>();
  const places = [...form.words];
  for (const word of words) {
    const [, key = places.shift()?.key, value = word] = word.match(/^([^=]+)=(.*)$/s) ?? [];
    if (!key) throw new InputError(quoted(word), "is one word too many; quote a name with spaces, or use key=value");
    if (typed.has(key)) throw new InputError(key, "is given twice");
    typed.set(key, value.trim());
  }
  for (const key of form.levels ?? []) if (level !== undefined && !typed.has(key)) typed.set(key, level);
  for (const [key, value] of typed) if (value === "") throw new InputError(key, "needs a value");
  return Object.fromEntries(typed);
}

/** The valid keys that bear on the answer. What is typed overrides the link. */
function readKeys(link: GoLink, form: GoForm, words: readonly string[], flags: Flags): Scenario {
  const typed = typedKeys(form, words, flags.level);
  if (flags.link !== undefined && !flags.link.includes("=")) {
    throw new InputError("--link", "must hold a scenario, such as '#rules=go&a=mewtwo'");
  }
  const { rules = "go", ...given } = { ...keysInLink(flags.link), ...typed };
  if (nameKey(flags.rules ?? rules) !== "go") throw new InputError("--rules", `must be go for ${form.name}`);

  const isTyped = (key: string): boolean => Object.keys(typed).some((each) => nameKey(each) === nameKey(key));
  // A link leaves out what the page opens on.
  const missing = form.words.find(({ key, isOptional }) => !isOptional && !isTyped(key));
  if (missing && flags.link === undefined) throw new InputError(`<${missing.name}>`, "is missing; see --help");

  const { scenario, rejected } = admit(link, given);
  if (rejected.length > 0) throw new AggregateError(rejected.map((problem) => new Error(problem)));
  const unread = Object.keys(scenario).filter((key) => !form.reads.test(key));
  const stray = unread.find(isTyped);
  if (stray) throw new InputError(stray, "has no bearing on this command");
  const unused = unread.filter((key) => key !== "view");
  if (unused.length > 0) warn([`this command does not use ${listOf(unused, "or")} of --link`]);
  return Object.fromEntries(Object.entries(scenario).filter(([key]) => !unread.includes(key)));
}

export function goCommand(form: GoForm): Command {
  const words = form.words.map((word) => (word.isOptional ? `[${word.name}]` : `<${word.name}>`));
  const named = form.words.map((word) => `${word.name} (${word.key})`);
  const command = new Command(form.name)
    .usage([...words, "[key=value...] [options]"].join(" "))
    .argument("[words...]", [...named, "keys of the page's links"].join(", "))
    .option("--rules <name>", "go");
  if (form.levels) command.option("--level <n>", `short for ${form.levels.join(" and ")}`);
  return command
    .option("--link <address>", "start from a link to the page, or its part from # on")
    .option("--json", "print the result as JSON")
    .action(async (typed: string[], flags: Flags) => {
      const link = goLink(await load("go"));
      const given = readKeys(link, form, typed, flags);
      const { result, lines } = form.answer(link, withDefaults(link, given));
      const fragment = formatLink({ rules: "go", ...essentials(link, { ...given, view: form.view }) });
      if (flags.json) printJson({ ...result, link: fragment });
      else print([...lines, ...section("Notes", result.notes), "", `Link: ${fragment}`]);
    });
}
