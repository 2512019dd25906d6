import type { JSX } from "preact";
import type { BellyResult } from "../../lib/dungeon/types.js";
import { tripFacts } from "../../lib/dungeon/words.js";
import type { DungeonLink } from "../../link/dungeon/format.js";
import { Layout, Panel } from "../controls/panels.js";
import { FoodPanel } from "./food-panel.js";
import { GameFields, LeaderPanel, OwnCostsFold } from "./game-fields.js";
import { ComparedNotes } from "./parts.js";
import { MissingFigure, TripAnswer, useTrip } from "./trip-answer.js";
import { TripChart } from "./trip-chart.js";
import { TripLegs } from "./trip-legs.js";

function AlongTheWay({ trip }: { trip: BellyResult }): JSX.Element {
  return (
    <Panel title="Along the way">
      <TripChart trip={trip} />
      <dl class="steps trip-facts">
        {tripFacts(trip).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

export function TripView({ link }: { link: DungeonLink }): JSX.Element {
  const { result: trip, missing = "" } = useTrip(link);
  const waiting = (
    <>
      <h2>One figure is needed</h2>
      <MissingFigure field={missing} />
    </>
  );
  return (
    <Layout
      answer={trip ? <TripAnswer trip={trip} /> : waiting}
      notes={trip && <ComparedNotes result={trip} />}
      left={
        <>
          <div class="card">
            <GameFields />
          </div>
          <TripLegs {...{ link, trip }} />
        </>
      }
      right={
        <>
          <LeaderPanel link={link} />
          <OwnCostsFold />
        </>
      }
    >
      {trip && <AlongTheWay trip={trip} />}
      <FoodPanel link={link} />
    </Layout>
  );
}
