import { Command, Option } from "commander";
import { load, loadLab } from "../../lib/index.js";
import { InputError, renamingFields } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import type { Dataset } from "../../lib/tuxemon/dataset.js";
import { divisorSentence, type LabTable, lengthSentence, levelTable, tablesOf } from "../../lib/tuxemon/lab/report.js";
import type { LabRules, Study, StudyInput } from "../../lib/tuxemon/lab/types.js";
import { modAt } from "../mod-files.js";
import { columns, examples, print, printJson } from "../terminal.js";

interface Flags extends StudyInput {
  rules: "tuxemon" | "tuxemon-design";
  divisor?: number;
  findDivisor?: boolean;
  mod?: string;
  json?: boolean;
}

const flagOf: Record<string, string> = {
  level: "--level",
  pairs: "--pairs",
  levelPairs: "--level-pairs",
  damageDivisor: "--divisor",
};

/** The divisor is tried some twenty times, so its search takes a sample unless told otherwise. */
const searchPairs = 2000;

const tableLines = (table: LabTable): string[] => (table.rows.length > 0 ? ["", table.title, ...columns(table)] : []);

const studyLines = (found: Study): string[] => [
  lengthSentence(found.survey),
  ...(found.base ? [`Base game: ${lengthSentence(found.base.survey)}`] : []),
  ...Object.values(tablesOf(found)).flatMap(tableLines),
  "",
  ...found.notes,
];

/** Runs to the end, showing progress on a terminal. */
function finish<Step extends { done: number; total: number }>(steps: Iterable<Step>): Step {
  const show = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r${text.padEnd(4)}\r`);
  let last!: Step;
  for (last of steps) show(`${Math.floor((last.done / last.total) * 100)}%`);
  show("");
  return last;
}

async function run({ rules, divisor, findDivisor, mod, json, ...input }: Flags): Promise<void> {
  if (rules === "tuxemon" && (findDivisor || divisor !== undefined))
    throw new InputError(findDivisor ? "--find-divisor" : "--divisor", "needs --rules tuxemon-design");
  const lab = await loadLab();
  const data = mod === undefined ? undefined : (await modAt(mod)).data;
  const named = <T>(call: () => T): T => renamingFields((field) => flagOf[field] ?? field, call);
  async function open(dataset?: Dataset): Promise<LabRules> {
    if (rules === "tuxemon") return load(rules, { data: dataset });
    const design = await load(rules, { data: dataset });
    return named(() => design.withOptions({ damageDivisor: divisor }));
  }
  const show = (result: object, lines: string[]): void => (json ? printJson(result) : print(lines));

  if (findDivisor) {
    const design = await load("tuxemon-design", { data });
    const found = named(() => finish(lab.findDivisor(design, { pairs: searchPairs, ...input })));
    show(found, [divisorSentence(found), ...tableLines(levelTable("With that divisor", found.byLevel))]);
  } else {
    const [own, base] = [await open(data), data && (await open())];
    const found = named(() => finish(lab.study(own, input, base)));
    show(found, studyLines(found));
  }
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.error(`${process.uptime().toFixed(1)} s, ${megabytes} MB at peak`);
}

const number = (text: string): number | string => toNumber(text.replace(/^(\d+),(\d{3})$/, "$1$2"));

export const labCommand: Command = new Command("lab")
  .description("fight every species against every other, and report the balance")
  .addOption(new Option("--rules <name>", "the rule set").choices(["tuxemon", "tuxemon-design"]).default("tuxemon"))
  .option("--level <n>", "the level of every monster", number, 20)
  .option("--pairs <n>", `solve a fair sample (default: every pair, or ${searchPairs} with --find-divisor)`, number)
  .option("--level-pairs <n>", "the sample at each level of the table by level, or 0 for none (default: 200)", number)
  .option("--divisor <n>", "the design rules' damageDivisor (default: 1)", number)
  .addOption(new Option("--find-divisor", "find the divisor that comes closest to three turns").conflicts("divisor"))
  .option("--mod <source>", "a mod's folder or zip, to compare with the base game")
  .option("--json", "print the result as JSON")
  .addHelpText("after", examples("lab --pairs 2000 --mod my-mod.zip", "lab --rules tuxemon-design --find-divisor"))
  .action(run);
