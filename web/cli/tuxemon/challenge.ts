import { Command } from "commander";
import { load } from "../../lib/index.js";
import { renamingFields } from "../../lib/input-error.js";
import type { ChallengeResult, GameRules } from "../../lib/tuxemon/game/types.js";
import { nextFights } from "../../lib/tuxemon/save/next-fights.js";
import { challengeOf, withChallenge } from "../../link/tuxemon/challenge.js";
import { gameLink } from "../../link/tuxemon/game.js";
import { adviceLines, effortOption } from "../fights.js";
import { modAt } from "../mod-files.js";
import { printAnswer } from "../question-command.js";
import { admitted } from "../settings.js";
import { examples, print, printJson, section } from "../terminal.js";
import { type ChallengeFlags, challengeSettings, saveAt } from "./challenge-words.js";
import { foeLines, foesByPlace } from "./foe-list.js";

interface Flags extends ChallengeFlags {
  list?: boolean;
  effort?: number;
  whatIfs: boolean;
  json?: boolean;
}

const labels: Record<string, string> = { effort: "--effort", trainer: "<trainer>", bag: "--bag", party: "the party" };

function answerLines({ text, plan, leads, advice, lead, whatIfs = [] }: ChallengeResult): string[] {
  const texts = (remarks: readonly { text: string }[]): string[] => remarks.map((remark) => remark.text);
  return [
    text,
    ...section("Plan", texts(plan)),
    ...adviceLines("Who leads", "Chance", leads.length > 1 ? leads : []),
    ...adviceLines(`This turn, for ${lead.name}`, "Chance", advice),
    ...section("What if", texts(whatIfs)),
  ];
}

/** A name alone means a trainer's first fight, which the user may not have meant. */
function otherFights({ dex }: GameRules, typed: string | undefined): string[] {
  const fight = dex.trainers.find(typed ?? "");
  const hasOthers =
    fight?.variants || dex.trainers.all.some(({ npc, slug }) => npc === fight?.npc && slug !== fight.slug);
  if (!fight || !hasOthers || fight.slug === typed) return [];
  return ["", `This is ${fight.slug}. For ${fight.name}’s other fights, see tuxcalc challenge --list ${fight.name}`];
}

async function run(words: string[], flags: Flags): Promise<void> {
  const rules = await load("tuxemon", { data: flags.mod === undefined ? undefined : (await modAt(flags.mod)).data });
  const link = withChallenge(gameLink(rules));
  if (flags.list) {
    const ahead = flags.save === undefined ? undefined : nextFights(rules.dex, await saveAt(link, flags.save));
    const places = foesByPlace(rules.dex, words.join(" "), ahead);
    return flags.json ? printJson(places) : print(foeLines(rules.dex, places));
  }
  const settings = await challengeSettings(link, words, flags);
  const form = {
    words: [],
    view: "challenge",
    reads: { test: (key: string) => link.views.challenge?.has(key) ?? false },
  };
  const { scenario, fragment } = admitted("tuxemon", link, form, settings);
  const result = renamingFields(
    (field) => labels[field] ?? field.replace(/^party\.(\d)/, (_, place) => `party${Number(place) + 1}`),
    () => rules.challenge({ ...challengeOf(link, scenario), effort: flags.effort, whatIfs: flags.whatIfs }),
  );
  const lines = [...answerLines(result), ...otherFights(rules, settings.get("trainer")?.value)];
  printAnswer({ result, lines, fragment }, flags);
}

export const challengeCommand: Command = new Command("challenge")
  .description("show how a Tuxemon party best fights a real trainer or a wild monster")
  .usage("<trainer> [member...] [key=value...] [options]")
  .argument("[words...]", "a trainer's name or slug, members such as rockitten:12, keys of the page's links")
  .option(
    "--list",
    "list the fights by place, in story order; a word narrows it to a place or trainer, --save to those ahead",
  )
  .option("--wild <monster>", "fight a wild monster, such as aardorn:9, in place of a trainer")
  .option("--save <file>", "take the party and bag from a save of the game; without a trainer, fight its next")
  .option("--level <n>", "of each member and wild monster that has none of its own (default: 20)")
  .option("--bag <items>", "such as potion:2,tuxeball:5")
  .option("--goal <name>", "win, nobody-faints or catch (default: win)")
  .option("--lead <member>", "its species or its number (default: the best)")
  .addOption(effortOption())
  .option("--no-what-ifs", "skip the searches for what an item, two levels and each member are worth")
  .option("--link <address>", "start from a link to the page, or its part from # on")
  .option("--mod <source>", "use a Tuxemon mod's folder or zip")
  .option("--json", "print the result as JSON")
  .addHelpText(
    "after",
    examples(
      "challenge --list billie",
      "challenge marion rockitten:7 nut:5 --bag potion:2 --effort 0.1",
      "challenge --wild aardorn:9 rockitten:8 --goal catch --bag tuxeball:3",
    ),
  )
  .action(run);
