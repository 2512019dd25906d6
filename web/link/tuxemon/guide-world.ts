import * as is from "../../lib/schema.js";
import type { GameMonster } from "../../lib/tuxemon/game/types.js";
import { worldOf } from "../../lib/tuxemon/world/dex.js";
import type { Topic } from "../format.js";
import { isUnder, type Scenario } from "../scenario.js";
import { withChallenge } from "./challenge.js";
import { filledSlots, monsterAt, partySlots } from "./challenge-party.js";
import type { GameLink } from "./game.js";

/** `view=trainer&trainer=marion`, and `view=place&place=spyder_route2&party1=rockitten&party1.level=8` */

/** The party that a place's page ranks its wild monsters for. Each member trains rested. */
export const trainingParty = (link: GameLink, scenario: Scenario): GameMonster[] =>
  filledSlots(scenario).map((slot) => ({ ...monsterAt(link, scenario, slot), hp: undefined, status: undefined }));

/** The game's format with every view that needs the world's data: `challenge`, `trainer` and `place`. */
export function withWorld(light: GameLink): GameLink {
  const link = withChallenge(light);
  const { places } = worldOf(link.rules({}).dex);
  const topic: Topic = {
    keys: { place: "text" },
    check: ({ place }) => is.parse(is.record({ place: is.optional(is.entryOf(places)) }), { place }),
  };
  const state = partySlots.flatMap((slot) => [`${slot}.hp`, `${slot}.status`]);
  const party = Object.keys(link.keys).filter((key) => isUnder(key, ...partySlots) && !state.includes(key));
  const views = { ...link.views, trainer: new Set(["view", "trainer"]), place: new Set(["view", "place", ...party]) };
  return {
    ...link,
    topics: [...link.topics, topic],
    keys: { ...link.keys, ...topic.keys, view: Object.keys(views) },
    views,
    wording: { ...link.wording, names: { ...link.wording.names, place: places } },
  };
}
