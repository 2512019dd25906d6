import type { JSX } from "preact";
import { formatRange } from "../../../lib/format.js";
import type { MoveOption } from "../../../link/exchange.js";
import { Bar } from "../../parts/bar.js";

interface Props {
  label: string;
  options: readonly MoveOption[];
  chosen?: MoveOption;
  onPick(key: string): void;
}

export function MoveList({ label, options, chosen, onPick }: Props): JSX.Element {
  return (
    <fieldset class="moves" aria-label={label}>
      {options.map((option) => {
        const { move, min, max, maxHp } = option.result;
        return (
          <button
            key={option.key}
            type="button"
            data-type={move.types[0]}
            aria-pressed={option === chosen}
            onClick={() => onPick(option.key)}
          >
            <span class="move-name">{move.name}</span> <strong>{max > 0 ? formatRange(min, max) : "–"}</strong>
            <Bar parts={[[max / maxHp, "muted"]]} />
          </button>
        );
      })}
    </fieldset>
  );
}
