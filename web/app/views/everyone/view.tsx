import type { ComponentChildren, JSX } from "preact";
import { rosterQuestionOf } from "../../../link/duel.js";
import type { Scenario } from "../../../link/scenario.js";
import { choices, InputField, Segments, SelectField } from "../../controls/fields.js";
import { Fold, Layout } from "../../controls/panels.js";
import { Switches } from "../../controls/switches.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { Held, Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import { AnswerNotes } from "../answer-notes.js";
import { Conditions } from "../battle/conditions.js";
import { gapSentence } from "../duel/chances.js";
import { unresolvedNotes } from "../duel/notes.js";
import { PolicyField, tactics } from "../duel/policy-field.js";
import type { Kit } from "../kit.js";
import { MonsterCard } from "../monster-card.js";
import { opponentsSentence, playSentences } from "./about.js";
import { coveragePart } from "./coverage.js";
import { isFanMade, type Roster, type RosterReport } from "./jobs.js";
import { attacksPart, duelsPart, type Part } from "./parts.js";
import { sharedNotes } from "./roster-list.js";

const tabs = choices({ duels: "Duels", attack: "Targets", defence: "Threats", coverage: "Types" });

function partOf(kit: Kit, scenario: Scenario, report: RosterReport): Part {
  if (report.kind === "duels") return duelsPart(kit, report, report.rows, scenario["roster.policy"] as string);
  return (scenario.everyone === "coverage" ? coveragePart : attacksPart)(kit, report, report.rows);
}

function notesOf(report: RosterReport): string[] {
  const shared = sharedNotes(report.rows);
  return report.kind === "duels" ? [...shared, ...unresolvedNotes(report.rows)] : shared;
}

interface Props {
  kit: Kit;
  roster?: Roster;
  /** While the roster is on its way. */
  awaitsRoster?: boolean;
  /** The choice of who is faced. */
  children?: ComponentChildren;
}

export function EveryoneView({ kit, roster, awaitsRoster, children }: Props): JSX.Element {
  const { scenario, hasProblem } = useScenario();
  const question = useAnswer((valid) => rosterQuestionOf(kit.link, valid));
  const job = useJob(kit, "everyone", awaitsRoster ? undefined : { ...question, roster });
  const work = awaitsRoster ? { ...job, isRunning: true } : job;
  const report = work.partial;
  const part = report && partOf(kit, scenario, report);
  const own = kit.link.profile(scenario, "a");
  const isDuels = question.kind === "duels";
  const hasFanMade = !roster && kit.link.rules(scenario).dex.species.all.some(isFanMade);

  const answer = (
    <div class="roster-answer">
      <div class="answer-title">
        <h2>
          Your {own.name} vs {roster?.about.title ?? "all"} at Lv&nbsp;{question.level ?? own.level}
        </h2>
      </div>
      <Held isWaiting={work.isRunning}>
        {part?.answer ?? (
          <p class="hint">
            {work.isRunning ? `Facing every ${roster || awaitsRoster ? "set" : "species"}…` : "No answer yet."}
          </p>
        )}
      </Held>
    </div>
  );

  const notes = (
    <Held isWaiting={work.isRunning}>
      {report && (
        <AnswerNotes
          kit={kit}
          notes={notesOf(report)}
          remarks={report.rows.find(({ notes }) => notes.length > 0)?.remarks}
        />
      )}
    </Held>
  );

  const inputs = (
    <>
      <Segments name="everyone" label="Question" options={tabs} clears={["sort"]} />
      {children}
      <MonsterCard kit={kit} side="a">
        {isDuels && <PolicyField kit={kit} side="a" />}
      </MonsterCard>
      <div class="card folds">
        <Fold title="The foes" isNeeded={hasProblem("roster")}>
          <InputField name="roster.level" label="Their level" placeholder={scenario["a.level"]} />
          {isDuels && <SelectField name="roster.policy" label="Each plays" options={choices(tactics(kit))} />}
          {hasFanMade && (
            <Switches label="Who is faced" switches={[{ name: "roster.fanMade", label: "Fan-made species" }]} />
          )}
        </Fold>
        <Conditions kit={kit} />
      </div>
    </>
  );

  return (
    <Layout {...{ answer, notes }} isBusy={work.isRunning} left={inputs}>
      <Held isWaiting={work.isRunning}>
        <section class="card" aria-label="Results">
          <p class="hint">
            {opponentsSentence(kit, roster ?? {})} {isDuels && `${playSentences(kit, scenario).at(-1)}.`}{" "}
            {report?.kind === "duels" && gapSentence(report.rows)}
          </p>
          <Progress label="Progress through the roster" work={work} />
          {part?.table}
        </section>
      </Held>
    </Layout>
  );
}
