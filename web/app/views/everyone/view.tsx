import type { JSX } from "preact";
import { rosterQuestionOf } from "../../../link/duel.js";
import type { Scenario } from "../../../link/scenario.js";
import { choices, InputField, Segments, SelectField } from "../../controls/fields.js";
import { Layout, Notes, Panel } from "../../controls/panels.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import { Conditions } from "../battle/conditions.js";
import { pinNotes, unresolvedNotes } from "../duel/notes.js";
import { PolicyField, tactics } from "../duel/policy-field.js";
import type { Kit } from "../kit.js";
import { MonsterCard } from "../monster-card.js";
import { coveragePart } from "./coverage.js";
import type { RosterReport } from "./jobs.js";
import { attacksPart, duelsPart, type Part } from "./parts.js";
import { sharedNotes } from "./roster-list.js";

const tabs = choices({ duels: "Duels", attack: "Targets", defence: "Threats", coverage: "Types" });

function partOf(kit: Kit, scenario: Scenario, report: RosterReport): Part {
  if (report.kind === "duels") return duelsPart(kit, report, report.rows, scenario["roster.policy"] as string);
  return (scenario.everyone === "coverage" ? coveragePart : attacksPart)(kit, report, report.rows);
}

function notesOf(scenario: Scenario, report: RosterReport): string[] {
  const shared = sharedNotes(report.rows);
  return report.kind === "duels" ? [...pinNotes(scenario), ...shared, ...unresolvedNotes(report.rows)] : shared;
}

export function EveryoneView({ kit }: { kit: Kit }): JSX.Element {
  const { scenario } = useScenario();
  const question = useAnswer((valid) => rosterQuestionOf(kit.link, valid));
  const work = useJob(kit, "everyone", question);
  const report = work.partial?.kind === question.kind ? work.partial : undefined;
  const part = report && partOf(kit, scenario, report);

  // Screen readers wait for the whole answer while it is busy.
  const answer = (
    <div class="roster-answer" aria-busy={work.isRunning}>
      {part?.answer ?? <p class="empty">{work.isRunning ? "Facing every species…" : "No answer yet."}</p>}
    </div>
  );

  const notes = (
    <>
      {report && <Notes notes={notesOf(scenario, report)}>{kit.NoteAction && <kit.NoteAction />}</Notes>}
      <Progress label="Progress through the roster" work={work} />
    </>
  );

  const inputs = (
    <>
      <MonsterCard kit={kit} side="a">
        <PolicyField kit={kit} side="a" />
      </MonsterCard>
      <Panel title="Against every species">
        <InputField name="roster.level" label="Their level" placeholder={scenario["a.level"]} />
        <SelectField name="roster.policy" label="They play" options={choices(tactics(kit))} />
        <Conditions kit={kit} />
      </Panel>
    </>
  );

  return (
    <Layout {...{ answer, notes }} left={inputs}>
      <section class="card" aria-label="Results">
        <Segments name="everyone" label="Question" options={tabs} clears={["sort"]} />
        {part?.table}
      </section>
    </Layout>
  );
}
