import type { ComponentChildren, JSX } from "preact";
import { Bar, type Tone } from "../../parts/bar.js";

export interface StatRow {
  name: string;
  figure: ComponentChildren;
  share: number;
  tone?: Tone;
}

export function StatRows({ rows }: { rows: readonly StatRow[] }): JSX.Element {
  return (
    <dl class="stat-rows">
      {rows.map(({ name, figure, share, tone = "a" }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <strong>{figure}</strong>
            <Bar parts={[[share, tone]]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
