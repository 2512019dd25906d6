import type { JSX } from "preact";
import { duelOf } from "../../../link/duel.js";
import type { Side } from "../../../link/monster.js";
import { Layout, Notes } from "../../controls/panels.js";
import { useScenario } from "../../session/use-scenario.js";
import { Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import { Conditions } from "../battle/conditions.js";
import type { Kit } from "../kit.js";
import { MonsterCard } from "../monster-card.js";
import { SwapButton } from "../swap-button.js";
import { WinBar } from "./chances.js";
import { pinNotes, unresolvedNotes } from "./notes.js";
import { LengthPanel, LevelPanel, OpeningsPanel } from "./panels.js";
import { PolicyField } from "./policy-field.js";

export function DuelView({ kit }: { kit: Kit }): JSX.Element {
  const { scenario } = useScenario();
  const work = useJob(kit, "duel", duelOf(kit.link, scenario));
  const report = work.partial;

  const card = (side: Side): JSX.Element => (
    <MonsterCard {...{ kit, side }}>
      <PolicyField {...{ kit, side }} />
    </MonsterCard>
  );

  const answer = report ? (
    <>
      <p class="verdict">{report.result.text}</p>
      <WinBar chances={report.result} names={report.names} />
    </>
  ) : (
    <p class="empty">{work.isRunning ? "Playing out the duel…" : "No answer yet."}</p>
  );

  const notes = (
    <>
      {report && (
        <Notes notes={[...pinNotes(scenario), ...report.result.notes, ...unresolvedNotes([report.result])]}>
          {kit.NoteAction && <kit.NoteAction />}
        </Notes>
      )}
      <Progress label="Progress of the duel" work={work} />
    </>
  );

  return (
    <Layout {...{ answer, notes }} left={[card("a"), <SwapButton key="swap" />]} right={card("b")}>
      {report && (
        <>
          <LengthPanel {...report.result} />
          <OpeningsPanel {...{ kit, report }} />
          <LevelPanel {...{ kit, report }} />
        </>
      )}
      <div class="card folds">
        <Conditions kit={kit} />
      </div>
    </Layout>
  );
}
