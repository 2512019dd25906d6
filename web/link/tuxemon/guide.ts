import type { GuideKind, GuideRef } from "../../lib/tuxemon/guide/types.js";
import type { Scenario } from "../scenario.js";

/** The key that names each kind of entry, whose view has the kind's name: `view=technique&move=ram`. */
export const entryKeys: Record<GuideKind, string> = {
  species: "a",
  technique: "move",
  trainer: "trainer",
  place: "place",
};

/** The least that a link to an entry holds. */
export const entryLink = ({ kind, slug }: Pick<GuideRef<GuideKind>, "kind" | "slug">): Scenario => ({
  view: kind,
  [entryKeys[kind]]: slug,
});
