import type { JSX } from "preact";
import { listOf } from "../../../lib/names.js";
import type { Remark } from "../../../lib/remarks.js";
import type { ChallengeGoal, ChallengeResult, GameProfile } from "../../../lib/tuxemon/game/types.js";
import { formatWin, winRange } from "../../../lib/win-chance.js";
import { type Scenario, withChanges } from "../../../link/scenario.js";
import { challengeOf, exampleFor, foeProfiles, partyProfiles, trainerOf } from "../../../link/tuxemon/challenge.js";
import { Notes } from "../../controls/panels.js";
import { Bar } from "../../parts/bar.js";
import { useAnswer } from "../../session/use-scenario.js";
import { notesSoFar } from "../../work/notes-so-far.js";
import { Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import type { GameKit } from "../game/kit.js";

const goalWords: Record<ChallengeGoal, string> = {
  win: "to win",
  "nobody-faints": "to win with nobody fainting",
  catch: "to catch it",
};

const memberText = ({ name, level, hp }: GameProfile): string => `${name}\u00a0${level}${hp === 0 ? " (fainted)" : ""}`;

function fightOf({ link }: GameKit, given: Scenario) {
  const scenario = withChanges(given, exampleFor(given));
  const { items, balls } = link.rules(scenario).dex;
  const [input, foes] = [challengeOf(link, scenario), foeProfiles(link, scenario)];
  const trainer = trainerOf(link, scenario);
  const stock = Object.entries(input.bag ?? {}).map(
    ([slug, count]) => `${count}\u00a0×\u00a0${(balls.find(slug) ?? items.find(slug))?.name}`,
  );
  const rows = { Foe: foes.map(memberText), You: partyProfiles(link, scenario).map(memberText), Bag: stock };
  return {
    input,
    trainer,
    rows,
    title:
      trainer?.name ??
      `Wild ${listOf(
        foes.map(({ name }) => name),
        "and",
      )}`,
  };
}

const Sentences = ({ label, remarks }: { label: string; remarks: readonly Remark[] }): JSX.Element => (
  <ul class="plan-steps" aria-label={label}>
    {remarks.map(({ text }) => (
      <li key={text}>{text}</li>
    ))}
  </ul>
);

function Chance({ result, goal = "win" }: { result: ChallengeResult; goal?: ChallengeGoal }): JSX.Element {
  const [least, most] = winRange(result);
  return (
    <>
      <p class="answer-figure">
        <span>
          <strong>{formatWin(result)}</strong> {goalWords[goal]}
        </span>
      </p>
      <Bar
        thick
        parts={[
          [least, "a"],
          [most - least, "muted"],
        ]}
      />
      <Sentences label="The plan" remarks={result.plan} />
    </>
  );
}

/** One of the game's fights: the chance at best play, the lead and the plan. */
export function PlanCard({ kit }: { kit: GameKit }): JSX.Element {
  const { input, trainer, title, rows } = useAnswer((scenario) => fightOf(kit, scenario));
  const isDouble = trainer?.format === "double";
  const work = useJob(kit, "plan", isDouble ? undefined : input);
  const { partial: result, isRunning } = work;
  return (
    <>
      <div>
        <p class="verdict">{title}</p>
        {trainer && <p class="hint">{trainer.place.name}</p>}
      </div>
      <dl class="plan-sides">
        {Object.entries(rows).map(
          ([side, list]) =>
            list.length > 0 && (
              <div key={side}>
                <dt>{side}</dt>
                <dd>{list.join(", ")}</dd>
              </div>
            ),
        )}
      </dl>
      <div class="stack card-answer" role="status" aria-busy={isRunning}>
        {isDouble && <p class="empty">{title} fights a double battle, which is not modelled.</p>}
        {result && <Chance result={result} goal={input.goal} />}
      </div>
      <Progress label="Searching for the best play" work={work} />
      {result?.whatIfs?.[0] && (
        <details class="plan-what-ifs">
          <summary>What would help?</summary>
          <Sentences label="What-ifs" remarks={result.whatIfs} />
        </details>
      )}
      <Notes notes={result ? notesSoFar(result, isRunning) : []} />
    </>
  );
}
