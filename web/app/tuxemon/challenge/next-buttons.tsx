import type { JSX } from "preact";
import type { TrainerFight } from "../../../lib/tuxemon/world/types.js";
import { shortName } from "./fight.js";

const mostShown = 4;

interface Props {
  fights: readonly TrainerFight[];
  /** The slug of the fight that is open, if one is. */
  current?: string;
  onPick(slug: string): void;
}

/** The first few of the fights that lie ahead of a save. */
export function NextButtons({ fights, current, onPick }: Props): JSX.Element {
  return (
    <fieldset class="moves" aria-label="Next in your save">
      {fights.slice(0, mostShown).map(({ slug, name, place, party, format }) => (
        <button
          key={slug}
          type="button"
          aria-pressed={current ? slug === current : undefined}
          onClick={() => onPick(slug)}
        >
          {name}{" "}
          <small>
            {shortName(place)}, Lv {Math.max(...party.map(({ level }) => level))}
            {format === "double" && ", double"}
          </small>
        </button>
      ))}
    </fieldset>
  );
}
