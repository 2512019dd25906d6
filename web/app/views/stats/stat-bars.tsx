import type { ComponentChildren, JSX } from "preact";
import { shortStatName } from "../../controls/stat-grid.js";
import { Bar, type Tone } from "../../parts/bar.js";

export interface StatCell {
  stat: string;
  name: string;
  figure: ComponentChildren;
  parts: [share: number, tone: Tone][];
}

/** Six figures side by side, each over its bar. */
export function StatBars({ cells, unlabelled }: { cells: readonly StatCell[]; unlabelled?: boolean }): JSX.Element {
  return (
    <dl class="stat-bars">
      {cells.map(({ stat, name, figure, parts }) => (
        <div key={stat}>
          <dt>
            <span class={unlabelled ? "unseen" : "wide-label"}>{name}</span>
            {!unlabelled && (
              <span class="narrow" aria-hidden="true">
                {shortStatName(name)}
              </span>
            )}
          </dt>
          <dd>
            {figure}
            <Bar parts={parts} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
