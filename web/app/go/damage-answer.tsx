import type { JSX } from "preact";
import { formatNumber, formatShareOfHp, plural } from "../../lib/format.js";
import { formatCounts } from "../../lib/go/move-words.js";
import type { GoAttackResult } from "../../lib/go/types.js";
import { HpBar } from "../views/battle/answer.js";

interface Props {
  result: GoAttackResult;
  title: string;
  /** The attacker's. */
  level: number;
  /** A chip names that kind, and nothing else would name the usual one. */
  isTrainerBattle?: boolean;
}

export function DamageAnswer({ result, title, level, isTrainerBattle }: Props): JSX.Element {
  const { min, max, hp, maxHp, effectiveness, pace } = result;
  const next = result.breakpoints.find((point) => point.level > level);
  return (
    <>
      <div class="answer-title">
        <h2>{title}</h2>
      </div>
      <p class="answer-figure">
        <span>
          <strong>{max}</strong> damage{!isTrainerBattle && " in a gym or raid"}
        </span>{" "}
        <span>
          {formatShareOfHp(min, max, maxHp)} of {maxHp} HP
          {effectiveness !== 1 && ` · ×${formatNumber(effectiveness, 3)} by type`}
        </span>
      </p>
      <HpBar {...{ hp, maxHp, min, max }} />
      <p class="odds">
        <span class="odd" data-certain="true">
          KO in <strong>{plural(result.hitsToKnockOut, "hit")}</strong>
        </span>{" "}
        {pace?.counts?.[0] ? (
          <span class="odd">
            after <strong>{formatCounts(pace.counts)}</strong> × {pace.fastMove}
          </span>
        ) : undefined}{" "}
        {next && (
          <span class="odd">
            <strong>{next.damage}</strong> damage from level {next.level}
          </span>
        )}
      </p>
    </>
  );
}
