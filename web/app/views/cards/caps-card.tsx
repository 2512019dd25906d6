import type { JSX } from "preact";
import { Notes } from "../../controls/panels.js";
import { useAnswer } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";
import { battleCards, MonsterHead } from "./battle-cards.js";
import { CardAnswer, type CardProps, type Cards, StatRows } from "./parts.js";

/** What a rule set calls its training points, and the key of a monster that holds them. */
interface Points {
  noun: string;
  key: string;
}

interface Capped {
  caps(monster: object): { total: number; perStat: Record<string, number> };
}

function CapsCard({
  kit,
  noun,
  pointsKey,
  sprites,
}: CardProps & { kit: Kit; noun: string; pointsKey: string }): JSX.Element {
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

/** The cards of a rule set that has battles and caps. */
export const cardsOf = (kit: Kit, { noun, key }: Points): Cards => ({
  ...battleCards(kit),
  caps: (props) => <CapsCard kit={kit} noun={noun} pointsKey={key} {...props} />,
});
