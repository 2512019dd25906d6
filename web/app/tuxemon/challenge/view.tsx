import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { typicalIv } from "../../../lib/tuxemon/game/fight/challenge-input.js";
import type { ChallengeInput, TurnOutcome } from "../../../lib/tuxemon/game/fight/types.js";
import { exampleFor } from "../../../link/tuxemon/challenge.js";
import { choices, InputField, SelectField } from "../../controls/fields.js";
import { Fold, Layout, Notes } from "../../controls/panels.js";
import { CopyLine } from "../../parts/copy-button.js";
import { styledWith } from "../../parts/styled.js";
import { useAnswer, useScenario, useSession } from "../../session/use-scenario.js";
import { useCaption } from "../../views/caption.js";
import { notesSoFar } from "../../work/notes-so-far.js";
import { Held, Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import type { GameKit } from "../game/kit.js";
import { ChallengeAnswer, endingWords, PlainAnswer } from "./answer.js";
import { BagCard } from "./bag-card.js";
import css from "./challenge.css?inline";
import { type Fight, fightOf } from "./fight.js";
import { FoeCard } from "./foe-card.js";
import { Follow, StartOver } from "./follow.js";
import { PartyCard } from "./party-card.js";
import { Results } from "./results.js";
import { Outcomes } from "./turn-card.js";
import { reaching, toldApart } from "./turns.js";

/** Why there is nothing to work out: in a few words, and in a sentence. */
function obstacleTo({ trainer, monsters }: Fight): [string, string] | undefined {
  if (trainer?.format === "double") {
    return [
      "A double battle",
      `${trainer.name} fights two on two, which Tuxcalc cannot work out yet. Try the next trainer.`,
    ];
  }
  const isDown = monsters.a.every(({ hp }) => hp === 0);
  return isDown ? ["Nobody can fight", "Your whole party has fainted. Give one some HP, or add another."] : undefined;
}

function Conditions(): JSX.Element {
  return (
    <div class="card folds">
      <Fold title="Foe’s IVs, hour and place" isNeeded={useScenario().hasProblem("foeIvs", "field")}>
        <div class="fields">
          <InputField name="foeIvs" label="Foe’s IVs, 0 to 15" placeholder={String(typicalIv)} />
          <InputField name="field.hour" label="Hour, 0 to 23" placeholder="12" />
          <SelectField
            name="field.indoors"
            label="Under a roof"
            none="As usual"
            options={choices({ true: "Indoors", false: "Outdoors" })}
          />
        </div>
      </Fold>
    </div>
  );
}

function Challenge({ kit }: { kit: GameKit }): JSX.Element {
  const { scenario, edit } = useScenario();
  const caption = useCaption(["foeIvs", "field.hour", "field.indoors"]);
  const fight = useAnswer((current) => fightOf(kit.link, current));
  const { position } = fight.input;
  const [obstacle, ending] = [obstacleTo(fight), scenario["now.ended"]];
  const work = useJob(kit, "challenge", obstacle || ending ? undefined : fight.input);
  const report = work.partial;
  const isWaiting = work.isRunning && !report;

  /** The fight whose start is being asked about, since a held item acts by chance before the first turn. */
  const [starting, setStarting] = useState<ChallengeInput>();
  const starts = toldApart(fight, report?.starts ?? []);
  const start = (outcome: TurnOutcome): void => edit(reaching(fight, outcome));
  const follow = (): void => (starts.length === 1 && starts[0] ? start(starts[0].outcome) : setStarting(fight.input));

  const answer = obstacle ? (
    <PlainAnswer fight={fight} figure={obstacle[0]}>
      <p>{obstacle[1]}</p>
    </PlainAnswer>
  ) : ending ? (
    <PlainAnswer fight={fight} figure={endingWords(fight, ending)}>
      <p class="hint">Undo takes back a turn.</p>
      <StartOver isPrimary />
    </PlainAnswer>
  ) : (
    <ChallengeAnswer {...{ fight, work }}>
      {!position && (
        <button type="button" class="primary" disabled={!report} onClick={follow}>
          Follow along
        </button>
      )}
    </ChallengeAnswer>
  );

  const notes = (
    <>
      {work.error && <Progress label="Progress of the search" work={work} />}
      {position && !obstacle && <Follow {...{ fight, position, report, isWaiting }} />}
      {starting === fight.input && (
        <div class="card">
          <Outcomes told={starts} onOutcome={start} />
        </div>
      )}
      <Held isWaiting={work.isRunning}>
        {report && <Notes notes={notesSoFar(report.result, work.isRunning && !report.isSettled)} />}
      </Held>
    </>
  );

  const party = (
    <>
      <PartyCard {...{ kit, fight }} />
      <BagCard kit={kit} fight={fight} />
      <Conditions />
    </>
  );

  return (
    <Layout {...{ answer, notes }} isBusy={isWaiting} left={<FoeCard {...{ kit, fight }} />} right={party}>
      <Held isWaiting={work.isRunning}>
        {report && <Results report={report} isInMidFight={Boolean(position)} />}
        {report?.isSettled && !position && <Progress label="Progress of the what-ifs" work={work} />}
        {report && <CopyLine text={caption(report.result.text)} />}
      </Held>
    </Layout>
  );
}

/** Without a foe or a party it opens on the example, which it writes into the address. */
export const ChallengeView: FunctionComponent<{ kit: GameKit }> = styledWith(css)(({ kit }: { kit: GameKit }) => {
  const { amend } = useSession();
  const example = useAnswer(exampleFor);
  const isWhole = Object.keys(example).length === 0;
  useLayoutEffect(() => {
    if (!isWhole) amend(example);
  }, [example]);
  return isWhole ? <Challenge kit={kit} /> : null;
});
