import type { JSX } from "preact";
import { pointAt } from "../../lib/dungeon/points.js";
import type { BellyPoint, BellyResult } from "../../lib/dungeon/types.js";
import { counted, formatBelly, formatCount } from "../../lib/dungeon/words.js";
import { ChartFrame } from "../parts/charts/frame.js";

/** Belly and HP on one scale. The slider stops at every action, though only the corners are drawn. */
export function TripChart({ trip: { points, actions, size } }: { trip: BellyResult }): JSX.Element {
  const fullHp = points[0]?.hp ?? 0;
  const top = Math.max(size, fullHp);
  const line = (value: (point: BellyPoint) => number): string =>
    points
      .map((point) => `${(point.action / Math.max(1, actions)) * 100},${100 - (value(point) / top) * 100}`)
      .join(" ");
  const bellyLine = line(({ belly }) => belly);

  function readout(action: number): string {
    const { belly, hpLost } = pointAt(points, action);
    const when = action === 0 ? "At the start" : `Action ${formatCount(action)}`;
    return `${when}: Belly ${formatBelly(belly)} · HP ${fullHp - hpLost}`;
  }

  const legend = (
    <p class="legend">
      <span data-series="0">Belly</span>
      <span data-series="1">HP</span>
    </p>
  );
  return (
    <ChartFrame
      {...{ readout, legend }}
      label="Belly and HP by action"
      count={actions + 1}
      start={actions}
      top={String(top)}
      ends={["Start", counted(actions, "action")]}
    >
      <polygon class="belly-area" points={`0,100 ${bellyLine} 100,100`} />
      <polyline class="hp-line" data-series="1" points={line(({ hp }) => hp ?? 0)} />
      <polyline data-series="0" points={bellyLine} />
    </ChartFrame>
  );
}
