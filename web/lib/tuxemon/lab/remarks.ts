import { plural } from "../../format.js";
import { phrasebook } from "../../remarks.js";

export const labRemarks = phrasebook({
  roughSample: ({ fights }: { fights: number }) =>
    `In this sample each species has about ${plural(fights, "fight")}, so its win rate and the outliers are rough.`,
  plainMonsters: () =>
    "Each monster has no IVs, training, tastes or item, knows its level’s default techniques and uses the strongest" +
    " that is ready.",
  halfWins: () =>
    "A fight that nobody wins counts as half a win. Mean and median turns leave out the unresolved fights.",
  asInDuels: () => "What a single duel leaves out or is unsure of, its notes say; the same holds here.",

  tooFewSpecies: () => "must hold at least two species",
  noDivisor: () => "must be tuxemon-design, which alone has a divisor",
});
