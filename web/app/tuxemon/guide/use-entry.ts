import { useMemo } from "preact/hooks";
import { type Context, contextBehind } from "../../../lib/tuxemon/game/context.js";
import { guideIndex } from "../../../lib/tuxemon/guide/search.js";
import type { GuideMatch } from "../../../lib/tuxemon/guide/types.js";
import type { Scenario } from "../../../link/scenario.js";
import { useAnswer } from "../../session/use-scenario.js";
import type { GameKit } from "../game/kit.js";

/** What a page of the game's guide is made from. */
export function useEntry<Entry>(
  kit: GameKit,
  entryOf: (context: Context, scenario: Scenario) => Entry,
): { entry: Entry; index: GuideMatch[] } {
  const rules = kit.link.rules({});
  return {
    entry: useAnswer((scenario) => entryOf(contextBehind(rules), scenario)),
    index: useMemo(() => guideIndex(rules.dex), [kit]),
  };
}
