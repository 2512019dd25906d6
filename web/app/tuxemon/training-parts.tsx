import type { JSX } from "preact";
import { listOf } from "../../lib/names.js";
import type { TuxemonStats } from "../../lib/tuxemon/types.js";
import { statNames, stats } from "../../lib/tuxemon/vocabulary.js";
import type { Changes } from "../../link/scenario.js";
import { Bar } from "../parts/bar.js";
import { useScenario } from "../session/use-scenario.js";
import { StatBars } from "../views/stats/stat-bars.js";

/** The parts of the Training view that both Tuxemon rule sets use. */

interface MetersProps {
  title: string;
  noun: string;
  points: TuxemonStats;
  caps: { total: number; perStat: TuxemonStats };
}

export function CapMeters({ title, noun, points, caps }: MetersProps): JSX.Element {
  const total = stats.reduce((sum, stat) => sum + points[stat], 0);
  const meter = (held: number, cap: number): [number, "warn" | "a"][] => [[held / cap, held >= cap ? "warn" : "a"]];
  const cells = stats.map((stat) => ({
    stat,
    name: statNames[stat],
    figure: (
      <span>
        <strong>{points[stat]}</strong> <small>of {caps.perStat[stat]}</small>
      </span>
    ),
    parts: meter(points[stat], caps.perStat[stat]),
  }));
  return (
    <>
      <h2>{title}</h2>
      <p class="answer-figure">
        <span>
          <strong>{total}</strong> of {caps.total} {noun}
        </span>{" "}
        <span>{total >= caps.total ? "at the cap" : `room for ${caps.total - total}`}</span>
      </p>
      <Bar thick parts={meter(total, caps.total)} />
      <StatBars cells={cells} />
    </>
  );
}

/** "+1 Speed and +2 HP" */
export const pointsText = (points: TuxemonStats, written: (value: number) => string): string =>
  listOf(
    stats.filter((stat) => points[stat] > 0).map((stat) => `${written(points[stat])} ${statNames[stat]}`),
    "and",
  );

export const settingPoints = (group: string, points: TuxemonStats): Changes =>
  Object.fromEntries(stats.map((stat) => [`${group}.${stat}`, points[stat] > 0 ? String(points[stat]) : undefined]));

/** Without changes, there is nothing to apply. */
export function ApplyButton({ label, changes }: { label: string; changes?: Changes }): JSX.Element {
  const { problems, edit } = useScenario();
  return (
    <button
      type="button"
      class="primary start"
      disabled={problems.size > 0 || !changes}
      onClick={() => changes && edit(changes)}
    >
      {label}
    </button>
  );
}
