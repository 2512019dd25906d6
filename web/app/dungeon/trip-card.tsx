import type { JSX } from "preact";
import type { BellyResult, DungeonGame } from "../../lib/dungeon/types.js";
import { gameNames } from "../../lib/dungeon/vocabulary.js";
import { counted, formatBelly } from "../../lib/dungeon/words.js";
import type { DungeonLink } from "../../link/dungeon/format.js";
import { InputField } from "../controls/fields.js";
import { Notes } from "../controls/panels.js";
import { useScenario } from "../session/use-scenario.js";
import { CardAnswer } from "../views/cards/parts.js";
import { StatRows } from "../views/cards/stat-rows.js";
import { Milestones, MissingFigure, useTrip } from "./trip-answer.js";

function Outcome({ trip }: { trip: BellyResult }): JSX.Element {
  const { belly, size, hpLost } = trip;
  const hp = trip.hp ?? 0;
  return (
    <>
      <StatRows
        rows={[
          { name: "Belly", figure: `${formatBelly(belly)} / ${size}`, share: belly / size },
          { name: "HP", figure: `${hp} / ${hp + hpLost}`, share: hp / (hp + hpLost), tone: "good" },
        ]}
      />
      <Milestones trip={trip} />
    </>
  );
}

/** The embed's `stats` card. */
export function TripCard({ link }: { link: DungeonLink }): JSX.Element {
  const game = useScenario().scenario.game as DungeonGame;
  const { result: trip, missing = "" } = useTrip(link);
  return (
    <>
      <div class="card-head">
        <div>
          <p class="verdict">{gameNames[game]}</p>
          {trip && <p class="hint">After {counted(trip.actions, "action")}</p>}
        </div>
        <InputField name="hp" label="HP" />
      </div>
      <CardAnswer>{trip ? <Outcome trip={trip} /> : <MissingFigure field={missing} />}</CardAnswer>
      <Notes notes={trip?.notes ?? []} />
    </>
  );
}
