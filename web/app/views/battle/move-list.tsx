import type { JSX } from "preact";
import { formatNumber, formatShareOfHp } from "../../../lib/format.js";
import type { Exchange, MoveOption } from "../../../link/exchange.js";
import { choosingMove, type Side } from "../../../link/monster.js";
import { owners } from "../../../link/words.js";
import { Bar } from "../../parts/bar.js";
import { useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";

const fractions: Record<number, string> = { 0.25: "¼", 0.5: "½" };

function Effectiveness({ factor }: { factor: number }): JSX.Element | null {
  if (factor === 1) return null;
  return (
    <span class="factor" data-tone={factor > 1 ? "good" : "bad"}>
      ×{fractions[factor] ?? formatNumber(factor)}{" "}
    </span>
  );
}

/** What each of a side's moves takes of the other's HP. Tapping the best, or a chosen one again, follows the best. */
export function MoveList({ kit, exchange, side }: { kit: Kit; exchange: Exchange; side: Side }): JSX.Element {
  const { edit } = useScenario();
  const { options, chosen, best } = exchange;
  const pick = (option: MoveOption): void =>
    edit((whole) => {
      const followsBest = option === best[side] || option === chosen;
      return choosingMove(kit.link, whole, side, followsBest ? undefined : option.key);
    });
  return (
    <fieldset class="moves" aria-label={`${owners[side]} ${kit.moveWord.toLowerCase()}s`}>
      {options[side].map((option) => {
        const { move, maxHp, effectiveness } = option.result;
        const { min, max } = option.result.landed ?? option.result;
        return (
          <button
            key={option.key}
            type="button"
            data-type={move.types[0]}
            aria-pressed={option === chosen}
            onClick={() => pick(option)}
          >
            <span class="move-name">
              {kit.moveLabel?.(option) ?? move.name}
              {option === best[side] && max > 0 && (
                <span class="best" role="img" aria-label="best">
                  {"\u00a0★"}
                </span>
              )}
            </span>{" "}
            <span>
              {(max > 0 || effectiveness === 0) && <Effectiveness factor={effectiveness} />}
              <strong>{max > 0 ? formatShareOfHp(min, max, maxHp) : "–"}</strong>
            </span>
            <Bar parts={[[max / maxHp, "muted"]]} />
          </button>
        );
      })}
    </fieldset>
  );
}
