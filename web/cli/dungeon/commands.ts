import type { Command } from "commander";
import type { DungeonGame } from "../../lib/dungeon/types.js";
import { gameNames } from "../../lib/dungeon/vocabulary.js";
import { tripFacts } from "../../lib/dungeon/words.js";
import { InputError, renamingFields } from "../../lib/input-error.js";
import { type DungeonLink, hasteKeys, leaderKeys, openDungeonLink } from "../../link/dungeon/format.js";
import type { Scenario } from "../../link/scenario.js";
import { type Answer, answering, linkCommand } from "../question-command.js";
import { admitted, settingsOf } from "../settings.js";
import { examples } from "../terminal.js";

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

function dungeonCommand({ name, view, legs, reads, answer }: Form): Command {
  const keys = ["figures", ...reads];
  const form = { words: [], view, reads: { test: (key: string): boolean => key === legs || keys.includes(key) } };
  const command = linkCommand(name, form, "dungeon")
    .usage("[legs...] [key=value...] [options]")
    .addHelpText("after", `\nA leg is a word such as step:200. The keys are ${keys.join(", ")}.`);

  return answering(command, async (words, flags) => {
    const link = await openDungeonLink();
    const bare = words.filter((word) => !word.includes("="));
    const pairs = [
      ...(bare.length > 0 ? [`${legs}=${bare.join()}`] : []),
      ...words.filter((word) => word.includes("=")),
    ];
    const { given, scenario, fragment } = admitted("dungeon", link, form, settingsOf(form, pairs, flags));
    // A link leaves out the legs that the page opens on.
    const isGiven = (key: string): boolean => key in given || (key === legs && flags.link !== undefined);
    return { ...answer(link, scenario, isGiven), fragment };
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
