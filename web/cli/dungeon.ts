import { Command } from "commander";
import { type DungeonLink, hasteKeys, leaderKeys, openDungeonLink } from "../lib/dungeon/link.js";
import type { DungeonGame } from "../lib/dungeon/types.js";
import { gameNames } from "../lib/dungeon/vocabulary.js";
import { tripFacts } from "../lib/dungeon/words.js";
import { InputError, renamingFields } from "../lib/input-error.js";
import { admit, essentials, withDefaults } from "../lib/link/format.js";
import { formatLink, parseLink, type Scenario } from "../lib/link/scenario.js";
import { nameKey } from "../lib/names.js";
import type { Answer } from "./question-command.js";
import { examples, print, printJson, section } from "./terminal.js";

/** Mystery Dungeon has no monsters, so its commands take a list of legs where the others take species. */

interface Form {
  name: string;
  view: string;
  /** The link key that bare words fill. */
  legs: string;
  /** The other keys that bear on the answer. */
  reads: readonly string[];
  /** `isGiven` tells a key that the user set from one that has its default. */
  answer(link: DungeonLink, scenario: Scenario, isGiven: (key: string) => boolean): Answer;
}

function linkedKeys(address: string | undefined): Scenario {
  if (address === undefined) return {};
  const { rules = "", ...keys } = parseLink(address.slice(address.indexOf("#") + 1));
  if (nameKey(rules) !== "dungeon") throw new InputError("--link", "must hold rules=dungeon");
  return keys;
}

function typedKeys(form: Form, words: readonly string[]): Scenario {
  const legs = words.filter((word) => !word.includes("="));
  const pairs = words.filter((word) => word.includes("="));
  const typed = new Map<string, string>();
  for (const pair of legs.length > 0 ? [`${form.legs}=${legs.join()}`, ...pairs] : pairs) {
    const [, key = "", value = ""] = pair.match(/^([^=]*)=(.*)$/s) ?? [];
    if (value.trim() === "") throw new InputError(key, "needs a value");
    if ([...typed.keys()].some((earlier) => nameKey(earlier) === nameKey(key)))
      throw new InputError(key, "is given twice");
    typed.set(key, value.trim());
  }
  return Object.fromEntries(typed);
}

/** The keys that bear on the answer, without defaults. What is typed overrides the link. */
function readKeys(link: DungeonLink, form: Form, words: readonly string[], address?: string): Scenario {
  const typed = typedKeys(form, words);
  const { scenario, rejected } = admit(link, { ...linkedKeys(address), ...typed });
  if (rejected.length > 0) throw new AggregateError(rejected.map((problem) => new Error(problem)));
  const isRead = (key: string): boolean => [form.legs, "figures", ...form.reads].map(nameKey).includes(nameKey(key));
  const stray = Object.keys(typed).find((key) => !isRead(key));
  if (stray) throw new InputError(stray, "has no bearing on this command");
  // A link leaves out the legs that the page opens on.
  const all = address === undefined ? scenario : { [form.legs]: link.defaults[form.legs] as string, ...scenario };
  return Object.fromEntries(Object.entries(all).filter(([key]) => isRead(key)));
}

function dungeonCommand(form: Form): Command {
  return new Command(form.name)
    .usage("[legs...] [key=value...] [options]")
    .argument("[words...]", `legs such as step:200, and these keys: ${["figures", ...form.reads].join(", ")}`)
    .option("--link <address>", "start from a link to the page, or its part from # on")
    .option("--json", "print the result as JSON")
    .action(async (words: string[], flags: { link?: string; json?: boolean }) => {
      const link = await openDungeonLink();
      const given = readKeys(link, form, words, flags.link);
      const { result, lines } = form.answer(link, withDefaults(link, given), (key) => key in given);
      const fragment = formatLink({ rules: "dungeon", ...essentials(link, { ...given, view: form.view }) });
      if (flags.json) printJson({ ...result, link: fragment });
      else print([...lines, ...section("Notes", result.notes), "", `Link: ${fragment}`]);
    });
}

/** An answer with a second one under `key`. */
function joined(first: Answer, key: string, second: { notes: string[]; text: string }): Answer {
  const notes = [...new Set([...first.result.notes, ...second.notes])];
  return { result: { ...first.result, notes, [key]: second }, lines: [...first.lines, "", second.text] };
}

/** On a command line, a food's own figure is a cell of its word and not a key. */
const withMealsAsWritten = (field: string): string =>
  field
    .replace(/^restores$/, "The N of food=FOOD:N, the Belly that it restores,")
    .replace(/^actions\.\d+\.restores$/, "The N of eat:COUNT:FOOD:N, the Belly that it restores,");

const answerBelly: Form["answer"] = (link, scenario, isGiven) =>
  renamingFields(withMealsAsWritten, () => {
    const game = gameNames[scenario.game as DungeonGame];
    const food = isGiven("steps") || isGiven("food") ? link.food(scenario) : undefined;
    if (food && !isGiven("actions")) return { result: food, lines: [game, food.text] };
    if (!isGiven("actions")) throw new InputError("<legs>", "is missing; see --help");
    const trip = link.belly(scenario);
    const facts = tripFacts(trip).map(([name, value]) => `  ${name}: ${value}`);
    const answer = { result: trip, lines: [`${game}, from ${scenario.hp} HP`, trip.text, "", ...facts] };
    return food ? joined(answer, "food", food) : answer;
  });

const answerSpeed: Form["answer"] = (link, scenario, isGiven) => {
  const pace = link.speed(isGiven("route") ? scenario : { ...scenario, route: "" });
  const answer = { result: pace, lines: [pace.text] };
  return isGiven("attacker") || isGiven("defender") ? joined(answer, "accuracy", link.accuracyEdge(scenario)) : answer;
};

export const bellyCommand: Command = dungeonCommand({
  name: "belly",
  view: "trip",
  legs: "actions",
  reads: ["hp", ...Object.keys(leaderKeys), "steps", "food"],
  answer: answerBelly,
})
  .description("Mystery Dungeon: the Belly and HP after a trip, or the food that a walk needs")
  .addHelpText(
    "after",
    examples(
      "belly step:200 link:5:4 eat:1:apple item=stamina-band",
      "belly step:100 push:4 alliance:2 game=super figures=measured --json",
      "belly steps=2000 food=big-apple",
    ),
  );

export const speedCommand: Command = dungeonCommand({
  name: "speed",
  view: "speed",
  legs: "route",
  reads: [...Object.keys(hasteKeys), "attacker", "defender"],
  answer: answerSpeed,
})
  .description("Mystery Dungeon: movement speed and the turns of a route, or the side that Speed favours")
  .addHelpText(
    "after",
    examples("speed step:20 attack:3 boosts=2 paralysed=true", "speed attacker=80 defender=45 --json"),
  );
