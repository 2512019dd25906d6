import type { JSX } from "preact";
import type { Profile } from "../../../lib/battle.js";
import { exchangeOf } from "../../../link/exchange.js";
import { otherSide, type Side } from "../../../link/monster.js";
import { Notes } from "../../controls/panels.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { AttackAnswer } from "../battle/answer.js";
import { MoveList } from "../battle/move-list.js";
import type { Kit } from "../kit.js";
import { CardAnswer, CardHead, type CardProps } from "./parts.js";
import { StatRows } from "./stat-rows.js";

type Props = CardProps & { kit: Kit };

export function MonsterHead({ kit, side, profile, sprites }: Props & { side: Side; profile: Profile }): JSX.Element {
  const { scenario } = useScenario();
  const slug = kit.link.rules(scenario).dex.species.find(scenario[side] ?? "")?.slug;
  return (
    <CardHead
      name={profile.name}
      types={profile.types}
      shape={kit.shapeOf(profile)}
      levelKey={`${side}.level`}
      {...{ slug, sprites }}
    />
  );
}

export function StatsCard({ kit, sprites }: Props): JSX.Element {
  const profile = useAnswer((scenario) => kit.link.rules(scenario).profile(kit.link.monster(scenario, "a")));
  const top = Math.max(...Object.values(profile.stats));
  const rows = Object.entries(kit.statNames).map(([stat, name]) => {
    const value = profile.stats[stat] ?? 0;
    return { name, figure: value, share: value / top };
  });
  return (
    <>
      <MonsterHead side="a" {...{ kit, profile, sprites }} />
      <CardAnswer>
        <StatRows rows={rows} />
      </CardAnswer>
      <Notes notes={profile.notes} />
    </>
  );
}

export function DamageCard({ kit, sprites }: Props): JSX.Element {
  const exchange = useAnswer((scenario) => exchangeOf(kit.link, scenario));
  const { profiles, attacker, chosen } = exchange;
  const [user, target] = [profiles[attacker], profiles[otherSide(attacker)]];
  const moveWord = kit.moveWord.toLowerCase();
  return (
    <>
      <MonsterHead side={attacker} profile={user} {...{ kit, sprites }} />
      <CardAnswer>
        {chosen ? (
          <AttackAnswer
            kit={kit}
            result={chosen.result}
            title={`${chosen.result.move.name} on Lv ${target.level} ${target.name}`}
          />
        ) : (
          <p class="empty">It knows no {moveWord}.</p>
        )}
      </CardAnswer>
      <MoveList {...{ kit, exchange }} side={attacker} />
      <Notes notes={chosen?.result.notes ?? []} />
    </>
  );
}
