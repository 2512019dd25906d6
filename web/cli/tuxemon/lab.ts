import { availableParallelism } from "node:os";
import { Command, Option } from "commander";
import { load, loadLab } from "../../lib/index.js";
import { InputError, renamingFields } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import * as is from "../../lib/schema.js";
import type { Dataset } from "../../lib/tuxemon/dataset.js";
import { helpersFor } from "../../lib/tuxemon/lab/crew.js";
import { formatDuration, secondsFor, timed } from "../../lib/tuxemon/lab/pace.js";
import { labPolicies } from "../../lib/tuxemon/lab/policies.js";
import {
  divisorSentence,
  type LabTable,
  leaderSentence,
  lengthSentence,
  levelTable,
  outlierSentence,
  rankingCoverage,
  tablesOf,
} from "../../lib/tuxemon/lab/report.js";
import { sum } from "../../lib/tuxemon/lab/tallies.js";
import type { LabRules, LabSize, Study, StudyInput } from "../../lib/tuxemon/lab/types.js";
import { lowered } from "../../link/words.js";
import { modAt } from "../mod-files.js";
import { finish } from "../progress.js";
import { columns, examples, print, printJson } from "../terminal.js";
import { assignment, serve, withThreads } from "./lab-threads.js";

interface Flags extends StudyInput {
  rules: "tuxemon" | "tuxemon-design";
  divisor?: number;
  findDivisor?: boolean;
  quick?: boolean;
  forecast?: boolean;
  threads?: number;
  mod?: string;
  json?: boolean;
}

const flagOf: Record<string, string> = {
  level: "--level",
  pairs: "--pairs",
  focus: "--focus",
  levelPairs: "--level-pairs",
  damageDivisor: "--divisor",
  threads: "--threads",
};

/** The divisor is tried some twenty times, so its search takes a sample unless told otherwise. */
const searchPairs = 2000;

const tableLines = (table: LabTable): string[] => (table.rows.length > 0 ? ["", table.title, ...columns(table)] : []);

const studyLines = (found: Study): string[] => [
  lengthSentence(found.survey),
  ...(found.base ? [`Base game: ${lengthSentence(found.base.survey)}`] : []),
  `${leaderSentence(found.survey)} Over ${rankingCoverage(found.survey)}.`,
  `Outliers: ${lowered(outlierSentence(found.survey))}`,
  ...Object.values(tablesOf(found)).flatMap(tableLines),
  "",
  ...found.notes,
];

/** The seconds that each size of run would take, at the pace of a first look on one thread. */
function forecastOf(firstLook: Iterable<Study>, threads: number): { quick: number; whole: number } {
  const { survey, base, pace } = finish(timed(firstLook));
  const tables = base ? [survey, base.survey] : [survey];
  const seconds = (size: LabSize): number =>
    sum(tables.map(({ allPairs }) => secondsFor(size, allPairs, pace, threads)));
  return { quick: seconds("quick"), whole: seconds("whole") };
}

const threadsSchema = is.record({ threads: is.optional(is.whole(1, 64)) });

function helperCount(given: number | undefined): number {
  const { threads } = is.parse(threadsSchema, { threads: given });
  return threads === undefined ? helpersFor(availableParallelism()) : threads - 1;
}

/** It would be over before a thread had started. */
const isBrief = ({ pairs = Infinity, levelPairs = 200, policy, foePolicy }: StudyInput): boolean =>
  pairs <= 1000 && levelPairs <= 200 && !policy && !foePolicy;

async function run({ rules, divisor, findDivisor, quick, forecast, mod, json, ...rest }: Flags): Promise<void> {
  const { threads, ...input } = rest;
  if (rules === "tuxemon" && (findDivisor || divisor !== undefined))
    throw new InputError(findDivisor ? "--find-divisor" : "--divisor", "needs --rules tuxemon-design");
  const lab = await loadLab();
  const data = assignment || mod === undefined ? assignment?.data : (await modAt(mod)).data;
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
    const tables = data ? [await open(data), await open()] : [await open()];
    if (assignment) return serve(assignment, tables);
    const helpers = named(() => helperCount(threads));
    const [own, base] = (
      forecast || (threads === undefined && isBrief(input)) ? tables : withThreads(tables, data, helpers)
    ) as [LabRules, LabRules?];
    if (forecast) {
      const seconds = named(() =>
        forecastOf(lab.study(own, { ...input, size: "first", levelPairs: 0 }, base), helpers + 1),
      );
      show(seconds, [`Quick: ${formatDuration(seconds.quick)}. Whole table: ${formatDuration(seconds.whole)}.`]);
    } else {
      const found = named(() => finish(lab.study(own, { ...input, size: quick ? "quick" : undefined }, base)));
      show(found, studyLines(found));
    }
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
  .addOption(
    new Option("--focus <n>", "solve n more pairs where the ranking is unsure")
      .argParser(number)
      .conflicts("findDivisor"),
  )
  .addOption(new Option("--quick", "solve a tenth of the table, to find the best and worst").conflicts("findDivisor"))
  .addOption(
    new Option("--forecast", "only say how long a quick run and the whole table would take").conflicts([
      "findDivisor",
      "focus",
    ]),
  )
  .addOption(new Option("--policy <name>", "how each species plays (default: strongest)").choices(labPolicies))
  .addOption(new Option("--foe-policy <name>", "how its opponents play (default: the same)").choices(labPolicies))
  .option("--level-pairs <n>", "the sample at each level of the table by level, or 0 for none (default: 200)", number)
  .option("--divisor <n>", "the design rules' damageDivisor (default: 1)", number)
  .addOption(new Option("--find-divisor", "find the divisor that comes closest to three turns").conflicts("divisor"))
  .addOption(
    new Option("--threads <n>", "how many threads solve the pairs (default: one for each core, up to 16)")
      .argParser(number)
      .conflicts("findDivisor"),
  )
  .option("--mod <source>", "a mod's folder or zip, to compare with the base game")
  .option("--json", "print the result as JSON")
  .addHelpText(
    "after",
    examples(
      "lab --quick --foe-policy random",
      "lab --pairs 2000 --mod my-mod.zip",
      "lab --rules tuxemon-design --find-divisor",
    ),
  )
  .action(run);
