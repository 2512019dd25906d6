import type { JSX } from "preact";
import { Notes } from "../../controls/panels.js";
import { useAnswer } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";
import { MonsterHead } from "./battle-cards.js";
import { CardAnswer, type CardProps } from "./parts.js";
import { StatRows } from "./stat-rows.js";

interface Capped {
  caps(monster: object): { total: number; perStat: Record<string, number> };
}

export function CapsCard({ kit, sprites }: CardProps & { kit: Kit }): JSX.Element {
  const { noun, key: pointsKey } = kit.points;
  const { profile, caps, points } = useAnswer((scenario) => {
    const [rules, monster] = [kit.link.rules(scenario), kit.link.monster(scenario, "a")];
    const held: Record<string, number> = monster[pointsKey as never] ?? {};
    return { profile: rules.profile(monster), caps: (rules as unknown as Capped).caps(monster), points: held };
  });
  const total = Object.values(points).reduce((sum, each) => sum + each, 0);
  const top = Math.max(1, ...Object.values(caps.perStat));
  const rows = Object.entries(kit.statNames).map(([stat, name]) => {
    const [held, cap] = [points[stat] ?? 0, caps.perStat[stat] ?? 0];
    if (total === 0) return { name, figure: cap, share: cap / top };
    return { name, figure: `${held} of ${cap}`, share: held / cap, tone: held >= cap ? ("warn" as const) : undefined };
  });
  return (
    <>
      <MonsterHead side="a" {...{ kit, profile, sprites }} />
      <CardAnswer>
        <p class="answer-figure">
          <span>
            <strong>{total || caps.total}</strong> {total > 0 ? `of ${caps.total} ${noun}` : `${noun} at most`}
          </span>
        </p>
        <StatRows rows={rows} />
      </CardAnswer>
      <Notes notes={profile.notes} />
    </>
  );
}
