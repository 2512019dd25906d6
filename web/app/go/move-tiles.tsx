import type { JSX } from "preact";
import { formatNumber } from "../../lib/format.js";
import type { GoMoveUse } from "../../lib/go/move-types.js";
import { formatCounts, formatPace, markNames } from "../../lib/go/move-words.js";
import { type GoHit, moveWord, showingMove } from "../../link/go/damage.js";
import type { Side } from "../../link/monster.js";
import { owners } from "../../link/words.js";
import { Bar } from "../parts/bar.js";
import { useScenario } from "../session/use-scenario.js";

interface Props {
  side: Side;
  use: GoMoveUse;
  hits: readonly GoHit[];
  /** The slug of the move that the answer is about, if it is this side's. */
  chosen?: string;
}

/** What each of a side's moves deals to the other, and what it takes to use. */
export function MoveTiles({ side, use, hits, chosen }: Props): JSX.Element | null {
  const { edit } = useScenario();
  if (hits.length === 0) return null;
  return (
    <fieldset class="moves go-moves" aria-label={`${owners[side]} moves`}>
      {hits.map(({ move, result: { max, maxHp, effectiveness, pace } }) => (
        <button
          key={move.slug}
          type="button"
          data-type={move.type}
          aria-pressed={move.slug === chosen}
          onClick={() => edit(showingMove(moveWord(move), side))}
        >
          <span class="move-name">
            {move.name} {pace?.mark && <small class="go-mark">{markNames[pace.mark]}</small>}
          </span>{" "}
          <span>
            {effectiveness !== 1 && (
              <span class="factor" data-tone={effectiveness > 1 ? "good" : "bad"}>
                ×{formatNumber(effectiveness)}{" "}
              </span>
            )}
            <strong>{max}</strong> damage
          </span>{" "}
          <small>{formatPace(move, use)}</small>{" "}
          {pace?.counts?.[0] ? <small>{formatCounts(pace.counts)} fast moves</small> : undefined}
          <Bar parts={[[max / maxHp, "muted"]]} />
        </button>
      ))}
    </fieldset>
  );
}
