import type { JSX } from "preact";
import type { AttackResult } from "../../../lib/battle.js";
import { formatChance, formatRange } from "../../../lib/format.js";
import { Bar } from "../../parts/bar.js";
import { ChanceChart, type ChanceColumn } from "../../parts/charts/columns.js";

const mostColumns = 64;

/** Groups damage into columns of equal width. A knockout keeps a column of its own, since it holds all overkill. */
function columnsOf({ outcomes, hp }: AttackResult): ChanceColumn[] {
  const survived = outcomes.filter(({ damage }) => damage < hp);
  const least = survived[0]?.damage ?? 0;
  const most = survived.at(-1)?.damage ?? -1;
  const width = Math.max(1, Math.ceil((most - least + 1) / mostColumns));
  const columns: ChanceColumn[] = [];
  for (let from = least; from <= most; from += width) {
    columns.push({ label: `${formatRange(from, Math.min(most, from + width - 1))} damage`, chance: 0 });
  }
  for (const { damage, chance } of survived) {
    const column = columns[Math.floor((damage - least) / width)];
    if (column) column.chance += chance;
  }
  const knockout = outcomes.find(({ damage }) => damage >= hp);
  return knockout ? [...columns, { label: `Knockout (${hp} or more)`, chance: knockout.chance, tone: "bad" }] : columns;
}

export function DamageChart({ result }: { result: AttackResult }): JSX.Element {
  const { outcomes, critical, hp } = result;
  const named = (damage: number): string => (damage >= hp ? `knockout (${hp} or more)` : `${damage} damage`);
  const ends = [outcomes[0], outcomes.at(-1)].map((outcome) => named(outcome?.damage ?? 0)) as [string, string];
  return (
    <>
      {outcomes.length > 2 ? (
        <ChanceChart label="Chance by damage" columns={columnsOf(result)} ends={ends} />
      ) : (
        <ul class="outcomes">
          {outcomes.map(({ damage, chance }) => (
            <li key={damage}>
              <span>{named(damage)}</span> <strong>{formatChance(chance)}</strong>
              <Bar parts={[[chance, damage >= hp ? "bad" : "a"]]} />
            </li>
          ))}
        </ul>
      )}
      {critical && <p class="hint">A critical hit deals {formatRange(critical.min, critical.max)}.</p>}
    </>
  );
}
