import type { JSX } from "preact";
import { knockoutText } from "../../../lib/attack-result.js";
import type { AttackResult } from "../../../lib/battle.js";
import { formatNumber } from "../../../lib/format.js";
import type { PokemonAttackResult } from "../../../lib/pokemon/types.js";
import { KnockoutOdds } from "../../views/battle/answer.js";

export const knockoutWord = (uses: number): string => `${uses === 1 ? "O" : uses}HKO`;

/** The odds as players quote them, where they read differently from the true ones. */
export function QuotedOdds({ result }: { result: AttackResult }): JSX.Element | null {
  const { knockout, quotedKnockout } = result as PokemonAttackResult;
  if (knockoutText(quotedKnockout) === knockoutText(knockout)) return null;
  return (
    <div class="quoted">
      <KnockoutOdds knockout={quotedKnockout} knockoutWord={knockoutWord} lead="No miss or crit:" />
    </div>
  );
}

/** OpenMon's formula from its base damage on, one tile for each factor. */
export function Factors({ result: { steps } }: { result: AttackResult }): JSX.Element | null {
  const start = steps.findIndex(({ name }) => name === "Base");
  if (start < 0) return null;
  return (
    <section aria-label="Factors">
      <dl class="factors">
        {steps.slice(start).map(({ name, value, detail }, index) => (
          <div key={index} data-neutral={value === 1}>
            <dt>{name}</dt>
            <dd>
              {name === "Random" ? `${value}–1` : `${index > 0 ? "×" : ""}${formatNumber(value, index > 0 ? 3 : 1)}`}
              {name !== "Random" && detail && <small>{detail}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
