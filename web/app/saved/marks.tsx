import type { JSX } from "preact";
import type { BaseMonster, Profile } from "../../lib/battle.js";
import type { BattleLink } from "../../link/battle.js";
import { under } from "../../link/keys.js";
import { withChanges } from "../../link/scenario.js";
import { conditionsOf } from "../../link/words.js";
import { Emblem } from "../parts/emblem.js";
import type { Kit } from "../views/kit.js";

/** What marks a member, wherever it is listed. */

export function MemberEmblem({ kit, profile }: { kit: Kit; profile: Profile }): JSX.Element {
  return <Emblem types={profile.types} shape={kit.shapeOf(profile)} sprite={kit.spriteOf?.(profile)} />;
}

interface StateProps {
  link: BattleLink;
  monster: BaseMonster;
  fainted?: boolean;
}

/** Its HP left, status and stages, in the words of Damage's chips. */
export function MemberState({ link, monster, fainted }: StateProps): JSX.Element | null {
  const conditions = conditionsOf(link, withChanges({}, under("a", link.fromApi(monster).state ?? {})));
  const words = [...(fainted ? ["Fainted"] : []), ...conditions.map(({ text }) => text)];
  return words.length > 0 ? <span class="member-state">{words.join(" · ")} </span> : null;
}
