import { levels, megaBoosts } from "../../lib/go/vocabulary.js";
import type { FormatParts, Topic } from "../format.js";
import type { Scenario } from "../scenario.js";

/** The keys of Breakpoints. Its foes are those of the other views: `b`, the list `foes`, or the raid's `boss`. */

export const battleOf = (scenario: Scenario): string => scenario["points.in"] ?? "league";

export const facesSeveral = (scenario: Scenario): boolean =>
  battleOf(scenario) !== "raid" && (scenario["points.against"] ?? (scenario.foes ? "list" : "one")) === "list";

/** Whether the one foe is at the league's level. A link that gives it a level means it. */
export const isFoeFitted = (scenario: Scenario): boolean =>
  battleOf(scenario) === "league" &&
  (scenario.levels ? scenario.levels === "league" : (scenario["b.level"] ?? `${levels.usual}`) === `${levels.usual}`);

const topic: Topic = {
  keys: {
    "points.in": ["league", "gym", "raid"],
    "points.against": ["one", "list"],
    "points.megaBoost": megaBoosts,
  },
  defaults: { "points.in": "league", "points.megaBoost": "none" },
};

const ofSides = (...keys: string[]): string[] => keys.flatMap((key) => [`a.${key}`, `b.${key}`]);
const boosts = ["raid.weather", "raid.friendship", "points.megaBoost"];

function unread(scenario: Scenario): string[] {
  const battle = battleOf(scenario);
  return [
    ...(battle === "league" ? boosts : ["league", "cpCap", "levels", ...ofSides("stages")]),
    ...(battle === "raid" ? ["b", "foes", "points.against"] : ["boss"]),
    ...(facesSeveral(scenario) ? ["b", "levels"] : []),
    ...(scenario["points.against"] === "one" ? ["foes"] : []),
    ...(isFoeFitted(scenario) ? ["b.level"] : []),
  ];
}

/** Adds the view to GO's format. */
export function withBreakpoints(parts: FormatParts): FormatParts {
  const { wording, conditions = [] } = parts;
  return {
    ...parts,
    topics: [...parts.topics, topic],
    views: {
      ...parts.views,
      breakpoints: {
        reads: ["a", "b", "foes", "boss", "seen", "levels", "league", "cpCap", "levelCap", "ivFloor", topic, ...boosts],
        except: [
          ...ofSides("hp", "gymDefender", "energy", "shields"),
          ...["b.purified", "b.lucky", "b.seen", "b.move", "boss.charged"],
        ],
        exceptIn: unread,
      },
    },
    conditions: [...conditions, "points.megaBoost"],
    wording: {
      ...wording,
      labels: {
        ...wording.labels,
        "points.in": "kind of battle",
        "points.against": "foes",
        "points.megaBoost": "ally’s Mega",
      },
      phrases: { ...wording.phrases, "points.megaBoost": (kind) => `${kind.toLowerCase()} Mega ally` },
    },
  };
}
