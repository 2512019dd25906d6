import type { ComponentChildren, JSX } from "preact";
import type { Profile } from "../../../lib/battle.js";
import { formatSigned } from "../../../lib/format.js";
import { sides } from "../../../link/monster.js";
import { Layout, Notes, Panel } from "../../controls/panels.js";
import { LineChart } from "../../parts/charts/lines.js";
import { useAnswer } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";
import { MonsterCard } from "../monster-card.js";
import { SwapButton } from "../swap-button.js";
import { StatBars, type StatCell } from "./stat-bars.js";

function Comparison({ kit, a, b }: { kit: Kit; a: Profile; b: Profile }): JSX.Element {
  const top = Math.max(...Object.values(a.stats), ...Object.values(b.stats));
  const cells = (profile: Profile, side: "a" | "b"): StatCell[] =>
    Object.entries(kit.statNames).map(([stat, name]) => {
      const value = profile.stats[stat] ?? 0;
      const lead = value - (a.stats[stat] ?? 0);
      const figure = (
        <span>
          <strong>{value}</strong> {side === "b" && <small>{lead === 0 ? "=" : formatSigned(lead)}</small>}
        </span>
      );
      return { stat, name, figure, parts: [[value / top, side]] };
    });
  return (
    <>
      <h2>
        Your {a.name} <span class="hint">Lv {a.level}</span>
      </h2>
      <StatBars cells={cells(a, "a")} />
      <div class="compared">
        <h3>
          Foe’s {b.name} <span class="hint">Lv {b.level}</span>
        </h3>
        <StatBars cells={cells(b, "b")} unlabelled />
      </div>
    </>
  );
}

interface Props {
  kit: Kit;
  /** The rule set's own panels, before and after the growth chart. */
  before: ComponentChildren;
  after?: ComponentChildren;
  detailsTitle?: string;
}

export function StatsView({ kit, before, after, detailsTitle }: Props): JSX.Element {
  const { link } = kit;
  const { profiles, growth } = useAnswer((scenario) => {
    const rules = link.rules(scenario);
    const both = sides.map((side) => rules.profile(link.monster(scenario, side)));
    return { profiles: both as [Profile, Profile], growth: rules.growth(link.monster(scenario, "a")) };
  });
  const [a, b] = profiles;
  const series = Object.entries(kit.statNames).map(([stat, name]) => ({
    name,
    values: growth.map((stats) => stats[stat] ?? 0),
  }));
  return (
    <Layout
      answer={<Comparison {...{ kit, a, b }} />}
      notes={<Notes notes={[...a.notes, ...b.notes]} />}
      left={[<MonsterCard key="a" {...{ kit, detailsTitle }} side="a" />, <SwapButton key="swap" />]}
      right={<MonsterCard {...{ kit, detailsTitle }} side="b" />}
    >
      {before}
      <Panel title={`Your ${a.name} from level 1 to 100`}>
        <LineChart label="Stats by level" series={series} at={(index) => `Level ${index + 1}`} start={a.level - 1} />
      </Panel>
      {after}
    </Layout>
  );
}
