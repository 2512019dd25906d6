import type { JSX } from "preact";
import { duelOf } from "../../../link/duel.js";
import { type Side, sides } from "../../../link/monster.js";
import { Layout } from "../../controls/panels.js";
import { CopyLine } from "../../parts/copy-button.js";
import { useScenario } from "../../session/use-scenario.js";
import { notesSoFar } from "../../work/notes-so-far.js";
import { Held, Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import { AnswerNotes } from "../answer-notes.js";
import { Conditions } from "../battle/conditions.js";
import { useCaption } from "../caption.js";
import type { Kit } from "../kit.js";
import { MonsterCard } from "../monster-card.js";
import { SwapButton } from "../swap-button.js";
import { DuelAnswer } from "./answer.js";
import { duelSentence } from "./headline.js";
import { unresolvedNotes } from "./notes.js";
import { ChoicesPanel, LengthPanel, LevelPanel, OpeningsPanel } from "./panels.js";
import { PolicyField, playSentence } from "./policy-field.js";

export function DuelView({ kit }: { kit: Kit }): JSX.Element {
  const { scenario } = useScenario();
  const caption = useCaption();
  const work = useJob(kit, "duel", duelOf(kit.link, scenario));
  const report = work.partial;
  const result = report?.result;
  const isWaiting = work.isRunning && !result;
  const [a, b] = [kit.link.profile(scenario, "a"), kit.link.profile(scenario, "b")];
  const subject = `Your Lv ${a.level} ${a.name} against Lv ${b.level} ${b.name}`;
  const about = (figures: string, caveat?: string | false): string =>
    caption(subject, figures, caveat, ...sides.map((side) => playSentence(kit, scenario, side)));

  const card = (side: Side): JSX.Element => (
    <MonsterCard {...{ kit, side }}>
      <PolicyField {...{ kit, side }} />
    </MonsterCard>
  );

  const answer = (
    <Held isWaiting={isWaiting}>
      <DuelAnswer title={`Your ${a.name} vs ${b.name}`} work={work} />
    </Held>
  );

  const notes = (
    <Held isWaiting={isWaiting}>
      {result && (
        <AnswerNotes
          kit={kit}
          notes={[...notesSoFar(result, work.isRunning), ...unresolvedNotes([result])]}
          remarks={result.remarks}
        />
      )}
    </Held>
  );

  return (
    <Layout {...{ answer, notes }} isBusy={isWaiting} left={[card("a"), <SwapButton key="swap" />]} right={card("b")}>
      {kit.DuelExtras && <kit.DuelExtras />}
      <div class="card folds">
        <Conditions kit={kit} />
      </div>
      <Held isWaiting={work.isRunning}>
        {report && (
          <>
            <ChoicesPanel {...{ report, about }} side="a" />
            <ChoicesPanel {...{ report, about }} side="b" />
            <OpeningsPanel {...{ kit, report, about }} />
            <LengthPanel {...report.result} />
            <LevelPanel {...{ kit, report, about }} />
          </>
        )}
        <Progress label="Progress of the duel" work={work} />
        {result && <CopyLine text={about(duelSentence(result))} />}
      </Held>
    </Layout>
  );
}
