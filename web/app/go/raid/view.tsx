import type { JSX } from "preact";
import { raidQuestionOf, usesSaved } from "../../../link/go/raid.js";
import { choices, Segments } from "../../controls/fields.js";
import { Layout, Notes, Panel } from "../../controls/panels.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { Held, Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import type { ViewProps } from "../fields.js";
import { useSavedPokemon } from "../saved.js";
import { RaidAnswer } from "./answer.js";
import { Counters } from "./counters.js";
import { BossCard, RaidOptions } from "./fields.js";
import { goLoading } from "./loading.js";
import { OwnAttacker } from "./own.js";

const sources = choices({ all: "All species", saved: "My saved Pokémon" });
const rankings = choices({ score: "Score", dps: "DPS", tdo: "TDO", time: "Time" });
const top = 90;

export function RaidView({ link }: ViewProps): JSX.Element {
  const isSaved = usesSaved(useScenario().scenario);
  const kept = useSavedPokemon(link);
  const saved = isSaved ? kept : undefined;
  const question = useAnswer(raidQuestionOf);
  const attackers = saved?.map(({ monster }) => monster) ?? question.attackers;
  const work = useJob(goLoading, "raidCounters", { ...question, attackers, top });
  const { result, isRunning } = work;

  const answer = (
    <Held isWaiting={isRunning}>
      {result ? (
        <RaidAnswer {...{ result, isSaved }} />
      ) : (
        <p class="hint">{isRunning ? "Ranking the attackers…" : "No answer yet."}</p>
      )}
    </Held>
  );
  const notes = (
    <Held isWaiting={isRunning}>
      <Notes notes={result?.notes ?? []} />
    </Held>
  );
  const inputs = (
    <>
      <BossCard link={link} />
      <RaidOptions link={link} />
    </>
  );
  return (
    <Layout {...{ answer, notes }} isBusy={isRunning} left={inputs}>
      <Panel title="Best counters">
        <Segments name="raid.from" label="Attackers" options={sources} />
        <Segments name="raid.rankBy" label="Rank by" options={rankings} />
        <Held isWaiting={isRunning}>
          <Progress label="Ranking the attackers" work={work} />
          {saved?.length === 0 && (
            <p class="empty">Nothing is saved on this device yet. Enter a Pokémon below, and save it.</p>
          )}
          {result && <Counters {...{ link, result, saved }} rankBy={question.rankBy ?? "score"} />}
        </Held>
      </Panel>
      <OwnAttacker link={link} said={result?.notes} />
    </Layout>
  );
}
