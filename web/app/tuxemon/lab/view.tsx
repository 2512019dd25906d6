import type { JSX } from "preact";
import { formatChance, plural } from "../../../lib/format.js";
import { labPolicies, policyWords } from "../../../lib/tuxemon/lab/policies.js";
import { playText } from "../../../lib/tuxemon/lab/remarks.js";
import {
  coverage,
  leaderSentence,
  outlierSentence,
  rankingCoverage,
  tablesOf,
} from "../../../lib/tuxemon/lab/report.js";
import { aim, sum } from "../../../lib/tuxemon/lab/tallies.js";
import type { LabSize, Study, Survey } from "../../../lib/tuxemon/lab/types.js";
import { noticeable } from "../../../lib/win-chance.js";
import { labTermsOf } from "../../../link/tuxemon/lab.js";
import { choices, InputField, Segments, SelectField } from "../../controls/fields.js";
import { Layout, Notes, Panel } from "../../controls/panels.js";
import { ChanceChart, type ChanceColumn } from "../../parts/charts/columns.js";
import { useKept, useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../../views/kit.js";
import { Held } from "../../work/progress.js";
import { DivisorFinder } from "./divisor.js";
import { SizePicker } from "./size.js";
import { HeatMap, Listing } from "./tables.js";
import { useStudy } from "./use-study.js";

const parts = choices({ length: "Length", species: "Species", shapes: "Shapes", types: "Types" });

const policies = labPolicies.map((slug) => ({ slug, name: policyWords[slug].name }));

const chartedTurns = 15;

const turnsText = ({ meanTurns }: Survey): string => plural(Number(meanTurns.toFixed(2)), "turn");

function Headline({ study: { survey, base }, isWhole }: { study: Study; isWhole: boolean }): JSX.Element {
  return (
    <>
      <p class="answer-figure">
        <strong>{turnsText(survey)}</strong> <span>the aim is {aim}</span>
      </p>
      <p>
        {isWhole ? "The" : "Partial: the"} mean fight at level {survey.level}, over {coverage(survey)}.{" "}
        {formatChance(survey.nearAim)} last {aim - 1} to {aim + 1} turns.
        {survey.unresolved >= noticeable && ` ${formatChance(survey.unresolved)} are unresolved.`}
        {base && ` Base game: ${turnsText(base.survey)}, over ${coverage(base.survey)}.`}
      </p>
    </>
  );
}

function TurnsChart({ survey: { turns, level } }: { survey: Survey }): JSX.Element {
  const last = `Turn ${chartedTurns} or later`;
  const columns = Array.from({ length: chartedTurns - 1 }, (_, index): ChanceColumn => {
    return { label: `Turn ${index + 1}`, chance: turns[index] ?? 0, tone: index + 1 === aim ? "good" : "a" };
  });
  columns.push({ label: last, chance: sum(turns.slice(chartedTurns - 1)) });
  return (
    <Panel title={`When fights end at level ${level}`}>
      <ChanceChart label="The share of fights that end on each turn" columns={columns} ends={["Turn 1", last]} />
    </Panel>
  );
}

function Findings({ study, part, isWhole }: { study: Study; part?: string; isWhole: boolean }): JSX.Element {
  const { survey } = study;
  const aboutOver = (pairs: string): string =>
    `${isWhole ? "" : "Partial: the study had not finished. "}Each untrained monster ${playText(survey)}, ` +
    `over ${pairs} at level ${survey.level}. A win rate is that of the row; its least and most are a 95% interval`;
  const [about, aboutRanking] = [aboutOver(coverage(survey)), aboutOver(rankingCoverage(survey))];
  const tables = tablesOf(study);
  if (part === "shapes" || part === "types")
    return (
      <>
        <HeatMap about={about} table={part === "shapes" ? tables.shapeMap : tables.typeMap} />
        <Listing about={about} table={tables[part]} />
      </>
    );
  if (part === "species")
    return (
      <>
        <Listing about={aboutRanking} table={tables.species}>
          <p>{leaderSentence(survey)}</p>
          <p class="hint">Over {rankingCoverage(survey)}. Where two ranges overlap, the order is not settled.</p>
        </Listing>
        <Listing about={aboutRanking} table={tables.outliers}>
          <p class="hint">{outlierSentence(survey)}</p>
        </Listing>
        {study.base && (
          <Listing about={about} table={tables.changes}>
            <p class="hint">Both meet nearly the same opponents. A change over a few fights may be chance.</p>
          </Listing>
        )}
      </>
    );
  return (
    <>
      <TurnsChart survey={study.survey} />
      <Listing about={about} table={tables.levels}>
        {study.byLevel.length === 0 && <p class="hint">This follows the table at level {study.survey.level}.</p>}
      </Listing>
      <Listing about={about} table={tables.longest} />
    </>
  );
}

export function LabView({ kit }: { kit: Kit }): JSX.Element {
  const { scenario } = useScenario();
  const terms = labTermsOf(scenario);
  const hasDivisor = "damageDivisor" in kit.link.optionKeys;
  // The size is not in the link, so that opening one never starts minutes of work.
  const [size, setSize] = useKept<LabSize>("size", "first");
  const work = useStudy(kit, { ...terms, size });
  const study = work.partial;
  const isWhole = work.result !== undefined;

  const settings = (
    <>
      <Panel title="Every species against every other">
        <div class="fields">
          <InputField name="lab.level" label="Level" />
          {hasDivisor && <InputField name="damageDivisor" label="Damage divisor" takes="decimal" />}
          <SelectField name="lab.policy" label="Each plays" options={policies} />
          <SelectField name="lab.foePolicy" label="Its foes play" options={policies} none="The same" />
        </div>
        <SizePicker size={size} onPick={setSize} work={work} />
      </Panel>
      {hasDivisor && <DivisorFinder kit={kit} terms={terms} />}
    </>
  );
  return (
    <Layout
      answer={
        <div class="roster-answer">
          <Held isWaiting={work.isRunning}>
            {study ? (
              <Headline {...{ study, isWhole }} />
            ) : (
              <p>{work.isRunning ? "Solving the first duels…" : "No duels yet."}</p>
            )}
          </Held>
        </div>
      }
      isBusy={work.isRunning}
      notes={
        <Held isWaiting={work.isRunning}>
          <Notes notes={study?.notes ?? []} />
        </Held>
      }
      left={settings}
    >
      <Segments name="lab" label="Findings" options={parts} clears={["lab.sort"]} />
      <Held isWaiting={work.isRunning}>{study && <Findings {...{ study, isWhole }} part={scenario.lab} />}</Held>
    </Layout>
  );
}
