import type { ComponentChildren, JSX } from "preact";
import { milestones } from "../../../lib/attack-result.js";
import type { AttackResult } from "../../../lib/battle.js";
import { formatChance, formatNumber, formatRange, formatShareOfHp, plural } from "../../../lib/format.js";
import type { BattleLink } from "../../../link/battle.js";
import type { Attacks } from "../../../link/exchange.js";
import { attackerOf } from "../../../link/monster.js";
import type { Scenario } from "../../../link/scenario.js";
import { Bar } from "../../parts/bar.js";
import type { Kit } from "../kit.js";

interface OddsProps extends Pick<Kit, "knockoutWord"> {
  knockout: readonly number[];
  lead?: string;
  /** Why it comes sooner or later than the damage suggests. */
  reason?: string;
}

/** "KO in 3 uses 36% · in 4 always" */
export function KnockoutOdds({ knockout, knockoutWord, lead, reason }: OddsProps): JSX.Element {
  const points = milestones(knockout);
  const wordAt = (uses: number, index: number): string =>
    knockoutWord?.(uses) ?? (index === 0 ? `KO in ${plural(uses, "use")}` : `in ${uses}`);
  return (
    <p class="odds">
      {lead && <span>{lead} </span>}
      {points.length === 0 && <span class="odd">No KO in {plural(knockout.length, "use")}</span>}
      {points.map(({ uses, chance }, index) => (
        <span key={uses} class="odd" data-certain={chance === 1}>
          {wordAt(uses, index)} <strong>{chance === 1 ? "always" : formatChance(chance)}</strong>{" "}
        </span>
      ))}
      {reason}
    </p>
  );
}

/** The HP that is surely left, that which may go, and that which surely goes. */
export function HpBar({ hp, maxHp, min, max }: Record<"hp" | "maxHp" | "min" | "max", number>): JSX.Element {
  const left = Math.max(0, hp - max);
  const uncertain = Math.max(0, hp - min) - left;
  return (
    <Bar
      thick
      parts={[
        [left / maxHp, "good"],
        [uncertain / maxHp, "warn"],
        [(hp - left - uncertain) / maxHp, "bad"],
      ]}
    />
  );
}

export function titleOf(link: BattleLink, scenario: Scenario, { best }: Attacks, result: AttackResult): string {
  const [yours, foe] = [link.profile(scenario, "a").name, link.profile(scenario, "b").name];
  if (attackerOf(scenario) === "b") return `Foe’s ${result.move.name} on your ${yours}`;
  return `${result === best?.result && result.max ? "Use" : "Your"} ${result.move.name} on ${foe}`;
}

interface Props {
  kit: Pick<Kit, "knockoutWord" | "inSight" | "AnswerExtras">;
  result: AttackResult;
  title: string;
  /** Stands after the title. */
  children?: ComponentChildren;
}

export function AttackAnswer({ kit, result, title, children }: Props): JSX.Element {
  const { hp, maxHp, effectiveness, accuracy, sooner } = result;
  const { min, max } = result.landed ?? result;
  const facts = [
    max > 0 && effectiveness !== 1 && `×${formatNumber(effectiveness, 4)} by type`,
    accuracy < 1 && `hits ${formatChance(accuracy)}`,
  ].filter(Boolean);
  return (
    <>
      <div class="answer-title">
        <h2>{title}</h2>
        {children}
      </div>
      {/* Fields that stay in sight leave it less room, and it is drawn before they are. */}
      <p class="answer-figure" data-tight={kit.inSight !== undefined}>
        <span>
          <strong>{formatRange(min, max)}</strong> damage
        </span>{" "}
        <span>{[`${formatShareOfHp(min, max, maxHp)} of HP`, ...facts].join(" · ")}</span>
      </p>
      <HpBar {...{ hp, maxHp, min, max }} />
      <KnockoutOdds knockout={result.knockout} knockoutWord={kit.knockoutWord} reason={sooner} />
      {kit.AnswerExtras && <kit.AnswerExtras result={result} />}
    </>
  );
}
