import { phrasebook } from "../../lib/remarks.js";
import { quoted } from "../../lib/schema.js";

export const challengeProblems = phrasebook({
  noSpecies: () => "needs a species",
  besideTrainer: () => "cannot be fought together with a trainer",
  needsBall: () => "can be “catch” only with a ball in the bag",
  noSuchLead: () => "must be the number of a member that has not fainted",
  wholeLineup: ({ size }: { size: number }) => `must give the HP of each of a side’s ${size}`,
  oneOut: () => "must mark one monster of each side as “out”",
  nobodyStanding: () => "must leave each side a monster, unless the fight has ended",
  strangeState: ({ word }: { word: string }) => `has ${quoted(word)}, which does not fit its monster`,
});
