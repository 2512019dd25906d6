import type { JSX } from "preact";
import { formatNumber, formatShareOfHp, plural } from "../../lib/format.js";
import type { GoAttackResult } from "../../lib/go/types.js";
import { Bar } from "../parts/bar.js";

interface Props {
  result: GoAttackResult;
  target: string;
  /** The attacker's. */
  level: number;
}

export function DamageAnswer({ result, target, level }: Props): JSX.Element {
  const { max: damage, hp, maxHp, effectiveness } = result;
  const left = Math.max(0, hp - damage);
  const next = result.breakpoints.find((point) => point.level > level);
  return (
    <>
      <div class="answer-title">
        <h2>
          {result.move.name} → {target}
        </h2>
        {effectiveness !== 1 && <span class="hint">×{formatNumber(effectiveness, 3)} by type</span>}
      </div>
      <p class="answer-figure">
        <span>
          <strong>{damage}</strong> damage
        </span>{" "}
        <span>
          {formatShareOfHp(damage, damage, maxHp)} of {maxHp} HP
        </span>
      </p>
      <Bar
        thick
        parts={[
          [left / maxHp, "good"],
          [(hp - left) / maxHp, "bad"],
        ]}
      />
      <p class="odds">
        <span class="odd" data-certain="true">
          Down in <strong>{plural(result.hitsToKnockOut, "hit")}</strong>
        </span>{" "}
        {next && (
          <span class="odd">
            <strong>{next.damage}</strong> from level {next.level}
          </span>
        )}
      </p>
    </>
  );
}
