import type { JSX } from "preact";
import type { SpeedResult } from "../../lib/dungeon/types.js";
import { routeNames } from "../../lib/dungeon/vocabulary.js";
import { formatCount, paceWords } from "../../lib/dungeon/words.js";
import type { DungeonLink } from "../../link/dungeon/format.js";
import type { LegText } from "../../link/dungeon/legs.js";
import { choices, InputField } from "../controls/fields.js";
import { Layout, Notes, Panel } from "../controls/panels.js";
import { Switches } from "../controls/switches.js";
import { useAnswer } from "../session/use-scenario.js";
import { GameFields } from "./game-fields.js";
import { LegList } from "./leg-list.js";
import { ComparedNotes } from "./parts.js";

const stageNames = ["Slowed", "Normal", "Double", "Triple", "Quadruple"];

function SpeedAnswer({ pace: { stage, actionsPerTurn, turns } }: { pace: SpeedResult }): JSX.Element {
  return (
    <>
      <h2>
        Stage {stage}: {stageNames[stage]?.toLowerCase()}
        {stage > 0 && " speed"}
      </h2>
      <p class="answer-figure">
        <span>
          <strong>{formatCount(turns)}</strong> {turns === 1 ? "turn" : "turns"}
        </span>{" "}
        <span>{paceWords(actionsPerTurn)}</span>
      </p>
      <p class="stages" aria-hidden="true">
        {["½", "1", "2", "3", "4"].map((pace, each) => (
          <span key={pace} data-current={each === stage}>
            ×{pace}
          </span>
        ))}
      </p>
    </>
  );
}

function HastePanel(): JSX.Element {
  return (
    <Panel title="Movement speed">
      <div class="pair">
        <InputField name="boosts" label="Boosts" placeholder="0" />
        <InputField name="drops" label="Drops" placeholder="0" />
        <InputField name="baseStage" label="The species’ stage" placeholder="1" />
        <InputField name="otherBoosts" label="Lasting boosts" placeholder="0" />
      </div>
      <p class="hint">
        One lasting boost each for an Ice type in snow, Speed Forme Deoxys and a robbed Kecleon; in Explorers also for
        Time Tripper, and some exclusive items in their weather.
      </p>
      <Switches label="Its state" switches={[{ name: "paralysed", label: "Paralysed" }]} />
    </Panel>
  );
}

function AccuracyPanel({ link }: { link: DungeonLink }): JSX.Element {
  const { text, notes } = useAnswer(link.accuracyEdge);
  return (
    <Panel title="Speed as accuracy">
      <p class="verdict" aria-live="polite">
        {text}
      </p>
      <div class="pair">
        <InputField name="attacker" label="Attacker’s Speed" />
        <InputField name="defender" label="Defender’s Speed" />
      </div>
      <Notes notes={notes} />
    </Panel>
  );
}

const fresh = (kind: string): LegText => ({ kind, count: kind === "step" ? "10" : "1", details: [] });

export function SpeedView({ link }: { link: DungeonLink }): JSX.Element {
  const pace = useAnswer(link.speed);
  return (
    <Layout
      answer={<SpeedAnswer pace={pace} />}
      notes={<ComparedNotes result={pace} />}
      left={
        <>
          <div class="card">
            <GameFields />
          </div>
          <HastePanel />
        </>
      }
      right={
        <Panel title="The route">
          <LegList name="route" kinds={() => choices(routeNames)} fresh={fresh} />
        </Panel>
      }
    >
      <AccuracyPanel link={link} />
    </Layout>
  );
}
