import { memberNames } from "../../../lib/tuxemon/choices.js";
import type { Dex } from "../../../lib/tuxemon/dex.js";
import type { ChallengeInput } from "../../../lib/tuxemon/game/fight/types.js";
import type { GameProfile } from "../../../lib/tuxemon/game/types.js";
import type { TrainerFight } from "../../../lib/tuxemon/world/types.js";
import type { Side } from "../../../link/monster.js";
import type { Scenario } from "../../../link/scenario.js";
import { challengeOf, foeProfiles, partyProfiles, trainerOf } from "../../../link/tuxemon/challenge.js";
import type { GameLink } from "../../../link/tuxemon/game.js";

/** What the page knows of a challenge without a search. */
export interface Fight {
  dex: Dex;
  input: ChallengeInput;
  trainer?: TrainerFight;
  /** Two of one species are numbered, as in the advice. */
  monsters: Record<Side, GameProfile[]>;
}

function numbered(profiles: GameProfile[]): GameProfile[] {
  const names = memberNames(profiles.map(({ name }) => name));
  return profiles.map((profile, at) => ({ ...profile, name: names[at] as string }));
}

/** Without its campaign. */
export const shortName = (place: { name: string }): string => place.name.replace(/ \(.*/, "");

export const fightOf = (link: GameLink, scenario: Scenario): Fight => ({
  dex: link.rules(scenario).dex,
  input: challengeOf(link, scenario),
  trainer: trainerOf(link, scenario),
  monsters: { a: numbered(partyProfiles(link, scenario)), b: numbered(foeProfiles(link, scenario)) },
});
