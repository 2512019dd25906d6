import { InputError, within } from "../../lib/input-error.js";
import * as is from "../../lib/schema.js";
import { typicalIv } from "../../lib/tuxemon/game/fight/challenge-input.js";
import { fightProblems } from "../../lib/tuxemon/game/fight/remarks.js";
import type { ChallengeGoal, ChallengeInput } from "../../lib/tuxemon/game/fight/types.js";
import type { GameMonster, GameProfile } from "../../lib/tuxemon/game/types.js";
import { stats } from "../../lib/tuxemon/vocabulary.js";
import { worldOf } from "../../lib/tuxemon/world/dex.js";
import type { TrainerFight } from "../../lib/tuxemon/world/types.js";
import type { Topic, Wording } from "../format.js";
import { type Keys, readGroup } from "../keys.js";
import { type Changes, clearing, type Scenario, withChanges } from "../scenario.js";
import { labelOf, lowered } from "../words.js";
import { bagAt, hasBall } from "./challenge-bag.js";
import * as party from "./challenge-party.js";
import { isInMidFight, positionKeys, positionOf } from "./challenge-position.js";
import { challengeProblems } from "./challenge-problems.js";
import type { GameLink } from "./game.js";

/** `view=challenge&trainer=billie&party1=rockitten&party1.level=7&bag=potion:2&goal=nobody-faints` */

export const goalNames: Record<ChallengeGoal, string> = {
  win: "Win",
  "nobody-faints": "Nobody faints",
  catch: "Catch",
};

const numberKeys: Keys = { lead: "number", foeIvs: "number" };
const fieldKeys: Keys = { hour: "number", indoors: "flag" };

const exampleFoe = { trainer: "spyder_route2_billie_budaye" };
const exampleParty = { party1: "rockitten", "party1.level": "8", party2: "pairagrin", "party2.level": "5" };

/** What a scenario without a foe, or without a party, is given. The page writes it into the address. */
export const exampleFor = (scenario: Scenario): Scenario => ({
  ...(!("trainer" in scenario || "wild" in scenario) && exampleFoe),
  ...(party.filledSlots(scenario).length === 0 && exampleParty),
});

export const trainerOf = (link: GameLink, scenario: Scenario): TrainerFight | undefined =>
  "trainer" in scenario
    ? within("trainer", () => is.parse(is.entryOf(worldOf(link.rules(scenario).dex).trainers), scenario.trainer))
    : undefined;

/** The foes as the fight has them, with the link's IVs. */
export function foeProfiles(link: GameLink, scenario: Scenario): GameProfile[] {
  const rules = link.rules(scenario);
  const { foeIvs = typicalIv } = readGroup(scenario, "", numberKeys);
  const ivs = Object.fromEntries(stats.map((stat) => [stat, foeIvs]));
  const listed = trainerOf(link, scenario)?.party;
  if (!listed) return [rules.profile({ ivs, ...party.monsterAt(link, scenario, "wild") })];
  return listed.map(({ species, level, extraMoves = [] }) => {
    const profile = rules.profile({ species, level, ivs });
    const extras = extraMoves.map((move) => rules.dex.moves.nameOf(move));
    return { ...profile, moves: [...new Set([...profile.moves, ...extras])] };
  });
}

export const partyProfiles = (link: GameLink, scenario: Scenario): GameProfile[] =>
  party.filledSlots(scenario).map((slot) => party.profileAt(link, scenario, slot));

/** What `rules.challenge` takes, from a valid scenario. The API itself refuses a double battle. */
export function challengeOf(link: GameLink, given: Scenario): ChallengeInput {
  const scenario = withChanges(given, exampleFor(given));
  const { dex } = link.rules(scenario);
  const slots = party.filledSlots(scenario);
  const monsterAt = (slot: string): GameMonster => party.monsterAt(link, scenario, slot);
  const { lead, foeIvs } = readGroup(scenario, "", numberKeys) as Pick<ChallengeInput, "lead" | "foeIvs">;
  const trainer = trainerOf(link, scenario)?.slug;
  const fullHp = (profiles: GameProfile[]): number[] => profiles.map((profile) => profile.stats.hp);
  return {
    party: slots.map(monsterAt),
    ...(trainer ? { trainer } : { wild: monsterAt("wild") }),
    bag: bagAt(dex, scenario, "bag"),
    goal: (scenario.goal ?? "win") as ChallengeGoal,
    field: readGroup(scenario, "field", fieldKeys),
    ...(foeIvs !== undefined && { foeIvs }),
    ...(isInMidFight(scenario)
      ? {
          position: positionOf(dex, scenario, {
            a: fullHp(partyProfiles(link, scenario)),
            b: fullHp(foeProfiles(link, scenario)),
          }),
        }
      : lead !== undefined && { lead: slots.indexOf(`party${lead}`) }),
  };
}

function check(link: GameLink, scenario: Scenario): void {
  const { dex } = link.rules(scenario);
  for (const slot of party.monsterSlots) party.checkSlot(link, scenario, slot);
  if (trainerOf(link, scenario) && "wild" in scenario) throw new InputError("wild", challengeProblems.besideTrainer());
  const { lead } = is.parse(
    is.record({
      route: is.optional(is.entryOf(worldOf(dex).places)),
      lead: is.optional(is.whole(1, party.partySlots.length)),
      foeIvs: is.optional(is.whole(0, 15)),
      now: is.record({ turn: is.optional(is.whole(1, 9999)) }),
    }),
    { now: {}, ...readGroup(scenario, "", { ...numberKeys, route: "text", "now.turn": "number" }) },
  );
  if (lead && !(`party${lead}` in scenario && party.profileAt(link, scenario, `party${lead}`).hp > 0)) {
    throw new InputError("lead", challengeProblems.noSuchLead());
  }
  const bag = bagAt(dex, scenario, "bag");
  if (scenario.goal === "catch" && !("wild" in scenario)) throw new InputError("goal", fightProblems.onlyWild());
  if (scenario.goal === "catch" && !hasBall(dex, bag)) throw new InputError("goal", challengeProblems.needsBall());
  const { position } = isInMidFight(scenario) ? challengeOf(link, scenario) : {};
  const hasLoser = position && [position.a, position.b].some(({ members }) => members.every(({ hp }) => hp === 0));
  if (hasLoser && !("now.ended" in scenario)) throw new InputError("now", challengeProblems.nobodyStanding());
}

/** Who fights, and in what state they began. A position outlasts any other edit that it still fits, such as a level. */
const lineupKeys = ["trainer", ...party.monsterSlots.flatMap((slot) => [slot, `${slot}.hp`, `${slot}.status`])];

/** Stats read off a screen hold for one level, and an ending for one goal. */
function outdated(before: Scenario, after: Scenario): Changes {
  const differs = (key: string): boolean => before[key] !== after[key];
  const levelled = party.monsterSlots.filter((slot) => differs(`${slot}.level`));
  const isStale = lineupKeys.some(differs) || (differs("goal") && "now.ended" in after);
  return { ...clearing(after, ...levelled.map((slot) => `${slot}.stats`)), ...(isStale && { now: undefined }) };
}

function wordingOf(link: GameLink): Wording {
  const { wording } = link;
  const { dex } = link.rules({});
  const { trainers, places } = worldOf(dex);
  const labels: Record<string, string> = {
    foeIvs: "foe’s IVs",
    now: "the turns played",
    "now.turn": "the turn",
    "now.you": "your side in mid-fight",
    "now.foe": "the foe’s side in mid-fight",
    "now.used": "items used",
    "now.ended": "the fight’s end",
  };
  const names = { trainer: trainers, route: places, bag: dex.items, ...wording.names };
  for (const slot of party.monsterSlots) {
    const owner = slot === "wild" ? "the wild monster" : slot.replace("party", "member ");
    for (const key of Object.keys(party.slotKeys(link, slot))) {
      const name = key.split(".")[1] ?? "";
      const own = name ? `${slot}.${name}` : slot;
      labels[own] ??= name ? `${owner}’s ${lowered(labelOf(link, name))}` : owner;
      if (wording.names?.[name]) Object.assign(names, { [own]: wording.names[name] });
    }
  }
  return { ...wording, labels: { ...wording.labels, ...labels }, names };
}

/** The game's format with the `challenge` view. It brings the world's data, so the page adds it only when asked. */
export function withChallenge(link: GameLink): GameLink {
  const slots = party.monsterSlots;
  const topic: Topic = {
    keys: Object.assign(
      { trainer: "text", route: "text" },
      ...["wild", ...party.partySlots].map((slot) => party.slotKeys(link, slot)),
      { bag: "list", goal: Object.keys(goalNames), ...numberKeys, ...positionKeys },
    ),
    defaults: Object.assign({ goal: "win" }, ...slots.map((slot) => party.slotDefaults(link, slot))),
    check: (scenario) => check(link, scenario),
  };
  const reads = ["view", ...Object.keys(topic.keys), ...Object.keys(fieldKeys).map((key) => `field.${key}`)];
  const views = { ...link.views, challenge: new Set(reads) };
  return {
    ...link,
    topics: [...link.topics, topic],
    keys: { ...link.keys, ...topic.keys, view: Object.keys(views) },
    defaults: { ...link.defaults, ...topic.defaults },
    views,
    wording: wordingOf(link),
    conditions: [...(link.conditions ?? []), "foeIvs"],
    outdated: (before, after) => ({ ...link.outdated?.(before, after), ...outdated(before, after) }),
  };
}
