import type { JSX } from "preact";
import type { BellyResult } from "../../lib/dungeon/types.js";
import { counted, formatBelly, formatCount } from "../../lib/dungeon/words.js";
import type { DungeonLink } from "../../link/dungeon/format.js";
import { readLegs } from "../../link/dungeon/legs.js";
import { type OrMissing, orMissing } from "../../link/dungeon/missing-figure.js";
import { Bar } from "../parts/bar.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";

export const useTrip = (link: DungeonLink): OrMissing<BellyResult> =>
  useAnswer((scenario) => orMissing(() => link.belly(scenario)));

export function Milestones({ trip: { emptiesAt, faintsAt } }: { trip: BellyResult }): JSX.Element {
  const on = (what: string, action: number): JSX.Element => (
    <span class="odd">
      {what} on action <strong>{formatCount(action)}</strong>{" "}
    </span>
  );
  return (
    <p class="odds">
      {emptiesAt === null && (
        <span class="odd" data-certain="true">
          Never empty
        </span>
      )}
      {emptiesAt === 0 ? <span class="odd">Starts empty </span> : emptiesAt && on("Empty", emptiesAt)}
      {faintsAt !== null && on("Faints", faintsAt)}
    </p>
  );
}

export function TripAnswer({ trip }: { trip: BellyResult }): JSX.Element {
  const { belly, size, shownBelly, hp, actions } = trip;
  const share = belly / size;
  return (
    <>
      <div class="answer-title">
        <h2>After {counted(actions, "action")}</h2>
        {shownBelly !== null && shownBelly !== belly && <span class="hint">the game shows {shownBelly}</span>}
      </div>
      <p class="answer-figure">
        <span>
          <strong>{formatBelly(belly)}</strong> of {size} Belly
        </span>{" "}
        <span>{hp} HP left</span>
      </p>
      <Bar thick parts={[[share, share < 0.2 ? "warn" : "good"]]} />
      <Milestones trip={trip} />
    </>
  );
}

const figureNames: Record<string, string> = {
  link: "what linked moves cost",
  push: "what a push costs",
  wall: "what a step in a wall costs",
};

/** Says which figure the trip waits for. `field` is `costs.link`, say, or `actions.2.restores`. */
export function MissingFigure({ field }: { field: string }): JSX.Element {
  const [group, part = ""] = field.split(".");
  const legs = readLegs(useScenario().scenario.actions ?? "");
  const index = group === "costs" ? legs.findIndex(({ kind }) => kind === part) : Number(part);
  return (
    <p>
      No source says {figureNames[part] ?? "how much this food restores"} in this game, so leg {index + 1} needs a
      figure from you.
    </p>
  );
}
