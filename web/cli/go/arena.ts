import { readFileSync, statSync } from "node:fs";
import { type Command, Option } from "commander";
import { formatChance } from "../../lib/format.js";
import type { GoShieldCell } from "../../lib/go/duel-types.js";
import {
  flipSentences,
  formatRating,
  headlineOf,
  momentsOf,
  outcomeText,
  shieldsText,
  tallyText,
} from "../../lib/go/matchup-words.js";
import type { GoRules } from "../../lib/go/rules-types.js";
import { formatIvs } from "../../lib/go/words.js";
import { load } from "../../lib/index.js";
import { InputError, renamingFields } from "../../lib/input-error.js";
import { nameKey } from "../../lib/names.js";
import { toCsv, toWikitable } from "../../lib/table-text.js";
import { decodeText } from "../../lib/text-file.js";
import { doubtOf } from "../../lib/win-chance.js";
import { entrantOf, facesList } from "../../link/go/arena.js";
import {
  entrantText,
  goDuelOf,
  leagueIn,
  leagueNotes,
  matchupReports,
  matchupsQuestionOf,
  shieldsOf,
} from "../../link/go/arena-questions.js";
import { readFoes } from "../../link/go/foe-text.js";
import { type GoLink, goLink } from "../../link/go/format.js";
import { foesText, matchupTable, movesText } from "../../link/go/matchup-table.js";
import { sides } from "../../link/monster.js";
import { sideNames } from "../../link/words.js";
import { effortOption } from "../fights.js";
import { finish } from "../progress.js";
import { type Answer, answering, linkCommand, printAnswer } from "../question-command.js";
import { type Asked, admitted, type QuestionFlags, type QuestionForm, settingsOf } from "../settings.js";
import { columns, examples, section } from "../terminal.js";

interface Flags extends QuestionFlags {
  effort?: number;
  table?: boolean;
  list?: string;
  format?: keyof typeof writers;
}

const writers = { wiki: toWikitable, csv: toCsv };
const largestList = 100_000;

function foesInFile(rules: GoRules, path: string): string {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) throw new InputError(path, "does not exist");
  if (!file.isFile() || file.size > largestList) throw new InputError("--list", "must be a text file under 100 kB");
  const { items, problems } = readFoes(rules, decodeText(readFileSync(path)));
  if (problems.length > 0) throw new AggregateError(problems.map((problem) => new Error(`--list: ${problem}`)));
  if (items.length === 0) throw new InputError("--list", "names no Pokémon");
  return items.join();
}

type Question = Asked & { rules: GoRules; link: GoLink };

async function questionOf(form: QuestionForm, words: string[], flags: Flags): Promise<Question> {
  const rules = await load("go");
  const link = goLink(rules);
  const settings = settingsOf(form, words, flags);
  const set = (key: string, value: string, label: string): unknown => settings.set(key, { key, value, label });
  const isTyped = (key: string): boolean => settings.has(nameKey(key)) && !settings.get(nameKey(key))?.isFromLink;
  // A level that is typed is meant, even the usual one.
  if (form.levels?.some(isTyped) && !isTyped("levels")) set("levels", "own", "--level");
  if (flags.list !== undefined) set("foes", foesInFile(rules, flags.list), "--list");
  if (isTyped("foes") && settings.get("against")?.isFromLink) settings.delete("against");
  return { rules, link, ...admitted("go", link, form, settings) };
}

const withEffortFlag = <T>(work: () => T): T => renamingFields((field) => field.replace(/^effort$/, "--effort"), work);

const duelForm: QuestionForm = {
  words: [
    { key: "a", name: "species" },
    { key: "b", name: "opponent" },
  ],
  reads: /^([ab](?!\.(gymDefender|purified|lucky|seen|move\b))|policy|league|cpCap|levelCap|levels)(\.|$)/,
  levels: ["a.level", "b.level"],
  view: "duel",
};

function shieldLines(cells: readonly GoShieldCell[]): string[] {
  const counts = [0, 1, 2];
  const text = (a: number, b: number): string[] =>
    cells
      .filter(({ shields }) => shields.a === a && shields.b === b)
      .map((cell) => `${outcomeText(cell)} ${formatRating(cell.rating)}`);
  const rows = counts.map((a) => [`Yours ${a}`, ...counts.flatMap((b) => text(a, b))]);
  return ["", ...columns({ headings: ["Shields", ...counts.map((b) => `Foe’s ${b}`)], rows })];
}

function answerDuel({ rules, link, scenario }: Question, { effort, table }: Flags): Answer {
  const input = { ...goDuelOf(link, scenario), effort };
  const result = withEffortFlag(() => rules.duel(input));
  const cells = table ? [...rules.shieldTable(input)] : undefined;
  const [league, doubt] = [leagueIn(link, scenario), doubtOf(result)];
  const monsters = sides.map((side) => entrantOf(link, scenario, side));
  const rows = momentsOf(result.timeline).map(({ turn, text, a, b }) => [
    `${String(turn).padStart(3)}  ${text}`,
    ...[a, b].map(({ hp, energy }) => `${hp}/${energy}`),
  ]);
  const lines = [
    `${headlineOf(result)}${doubt && ` (${doubt})`}, rating ${formatRating(result.rating)}` +
      `: ${league.name}, ${shieldsText(shieldsOf(scenario))}`,
    ...sides.map(
      (side) =>
        `  ${sideNames[side]}: ${entrantText(rules, entrantOf(link, scenario, side))}` +
        ` (${movesText(rules.dex, result.moves[side])})`,
    ),
    ...(cells ? shieldLines(cells) : []),
    ...section("Your plan", result.plan),
    ...section("The foe’s plan", result.foePlan),
    "",
    ...columns({
      headings: [`Likeliest line (${formatChance(result.lineChance)}), with HP/energy`, "You", "Foe"],
      rows,
    }),
  ];
  const notes = [...leagueNotes(rules, league, monsters), ...result.notes];
  return { result: { ...result, ...(cells && { shieldTable: cells }), notes }, lines };
}

const policyHelp =
  "\npolicy.a and policy.b are best, at-once, no-shields or strongest. Each side has one shield, and the" +
  "\nhighest level that the league allows, unless a.shields, b.shields or a level is given.";

export const duelCommand: Command = answering(linkCommand("duel", duelForm, "go"), async (words, flags) => {
  const question = await questionOf(duelForm, words, flags);
  return { ...answerDuel(question, flags), fragment: question.fragment };
})
  .description("Pokémon GO: who wins a trainer battle, and how to play it")
  .option("--table", "also fight each pair of shield counts")
  .addOption(effortOption())
  .addHelpText("after", policyHelp)
  .addHelpText(
    "after",
    examples(
      "duel medicham azumarill --rules go --table",
      "duel swampert talonflame --rules go league=ultra a.moves=mud-shot,hydro-cannon a.energy=20",
    ),
  );

const matchupsForm: QuestionForm = {
  words: [{ key: "a", name: "species" }],
  reads:
    /^(a(?!\.(gymDefender|purified|lucky|hp|stages|energy))|b\.shields|policy|league|cpCap|levelCap|levels|against|top|foes|compare)(\.|$)/,
  levels: ["a.level"],
  view: "everyone",
};

async function matchups(words: string[], flags: Flags): Promise<void> {
  const { rules, link, scenario, fragment } = await questionOf(matchupsForm, words, flags);
  if (facesList(scenario) && !scenario.foes) throw new InputError("foes", "is missing; give it, or --list");
  const question = { ...matchupsQuestionOf(link, scenario), effort: flags.effort };
  function* steps() {
    for (const report of matchupReports(rules, question))
      yield { report, done: report.rows.length, total: report.total };
  }
  const { report } = withEffortFlag(() => finish(steps()));
  if (flags.format) return void process.stdout.write(writers[flags.format](matchupTable(rules, question, report)));

  const other = question.compare && formatIvs(rules.profile(question.compare).ivs);
  const rows = report.rows.map(({ name, foe, compared, ...outcome }) => [
    `${name} (${movesText(rules.dex, foe.moves)})`,
    ...[outcome, ...(compared ? [compared] : [])].flatMap((each) => [outcomeText(each), formatRating(each.rating)]),
  ]);
  const lines = [
    `${tallyText(report.tally)}: ${entrantText(rules, question.a)} against ${foesText(question, report.total)}` +
      `, ${shieldsText(question.shields)}`,
    ...(report.comparedTally
      ? [`With ${other}: ${tallyText(report.comparedTally)}. ${flipSentences(report).join(" ")}`]
      : []),
    "",
    ...columns({ headings: ["Foe", "Result", "Rating", ...(other ? [other, "Rating"] : [])], rows }),
  ];
  printAnswer({ result: report, lines, fragment }, flags);
}

export const matchupsCommand: Command = linkCommand("matchups", matchupsForm, "go")
  .description("Pokémon GO: one Pokémon against a league’s strongest, or against a list")
  .option("--list <file>", "the foes, one a line: a species, then any of its moves, IVs and level")
  .addOption(effortOption())
  .addOption(new Option("--format <name>", "print only the table").choices(Object.keys(writers)).conflicts("json"))
  .option("--json", "print the result as JSON")
  .addHelpText("after", policyHelp)
  .addHelpText(
    "after",
    examples(
      "matchups medicham league=great top=10",
      "matchups azumarill foes=medicham,swampert:shadow compare.ivs.attack=0 --format csv",
    ),
  )
  .action(matchups);
