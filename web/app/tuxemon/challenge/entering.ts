import type { BaseMonster } from "../../../lib/battle.js";
import type { GameMonster } from "../../../lib/tuxemon/game/types.js";
import { worldOf } from "../../../lib/tuxemon/world/dex.js";
import { type MonsterValue, monsterOn } from "../../../link/monster.js";
import type { Changes, Scenario } from "../../../link/scenario.js";
import { fielding, partySlots } from "../../../link/tuxemon/challenge-party.js";
import { noPosition } from "../../../link/tuxemon/challenge-position.js";
import type { GameLink } from "../../../link/tuxemon/game.js";

export interface Entrant {
  monster: BaseMonster;
  fainted?: boolean;
}

export const valueOfMember = (link: GameLink, { monster, fainted }: Entrant): MonsterValue =>
  link.fromApi({ ...(monster as GameMonster), ...(fainted && { hp: 0, status: undefined }) });

/** Opens the view with a team, or else with You. If no foe was picked yet, it is the first trainer of their level. */
export function entering(link: GameLink, whole: Scenario, team: readonly Entrant[] = []): Changes {
  const members = team.slice(0, partySlots.length).map((member) => valueOfMember(link, member));
  const party = members.length > 0 ? members : [monsterOn(link, whole, "a")];
  const level = Math.max(...party.map(({ build }) => Number(build.level ?? link.defaults["a.level"])));
  const singles = worldOf(link.rules(whole).dex).trainers.all.filter(({ format }) => format === "single");
  const match = singles.find((fight) => fight.party.some((foe) => foe.level >= level)) ?? singles.at(-1);
  const hasFoe = "trainer" in whole || "wild" in whole;
  return { view: "challenge", ...fielding(link, party), ...noPosition, ...(!hasFoe && { trainer: match?.slug }) };
}
