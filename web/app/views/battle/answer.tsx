import type { JSX } from "preact";
import { milestones } from "../../../lib/attack-result.js";
import type { AttackResult } from "../../../lib/battle.js";
import { formatChance, formatNumber, formatRange, formatShareOfHp, plural } from "../../../lib/format.js";
import { Bar } from "../../parts/bar.js";

export function KnockoutOdds({
  knockout,
  lead = "Down in",
}: {
  knockout: readonly number[];
  lead?: string;
}): JSX.Element {
  const points = milestones(knockout);
  if (points.length === 0) return <p class="odds">Not down in {plural(knockout.length, "use")}</p>;
  return (
    <p class="odds">
      <span>{lead} </span>
      {points.map(({ uses, chance }) => (
        <span key={uses} class="odd" data-certain={chance === 1}>
          {uses}: <strong>{formatChance(chance)}</strong>{" "}
        </span>
      ))}
    </p>
  );
}

export function AttackAnswer({ result, target }: { result: AttackResult; target: string }): JSX.Element {
  const { min, max, hp, maxHp, effectiveness, accuracy } = result;
  const left = Math.max(0, hp - max);
  const uncertain = Math.max(0, hp - min) - left;
  const facts = [
    max > 0 && effectiveness !== 1 && `×${formatNumber(effectiveness, 4)} by type`,
    accuracy < 1 && `hits ${formatChance(accuracy)}`,
  ];
  return (
    <>
      <div class="answer-title">
        <h2>
          {result.move.name} → {target}
        </h2>
        <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
      </div>
      <p class="answer-figure">
        <span>
          <strong>{formatRange(min, max)}</strong> damage
        </span>{" "}
        <span>{formatShareOfHp(min, max, maxHp)} of HP</span>
      </p>
      <Bar
        thick
        parts={[
          [left / maxHp, "good"],
          [uncertain / maxHp, "warn"],
          [(hp - left - uncertain) / maxHp, "bad"],
        ]}
      />
      <KnockoutOdds knockout={result.knockout} />
    </>
  );
}
