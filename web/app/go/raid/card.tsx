import type { JSX } from "preact";
import { tierNames } from "../../../lib/go/raid-words.js";
import type { GoSpeciesRecord } from "../../../lib/go/types.js";
import { raidQuestionOf } from "../../../link/go/raid.js";
import { Notes } from "../../controls/panels.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { CardAnswer, CardHead, type CardProps } from "../../views/cards/parts.js";
import { Held, Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import type { ViewProps } from "../fields.js";
import { Outlook } from "./answer.js";
import { List, Ranked, Row } from "./list.js";
import { goLoading } from "./loading.js";

/** A raid boss and its best counters. A wiki's reader has saved nothing there, so they are of all species. */
export function BossCard({ link, sprites }: CardProps & ViewProps): JSX.Element {
  const question = useAnswer(raidQuestionOf);
  const { name, slug, types, baseStats } = link.rules.dex.species.find(
    useScenario().scenario.boss ?? "",
  ) as GoSpeciesRecord;
  const work = useJob(goLoading, "raidCounters", { ...question, top: 6 });
  const { result } = work;
  const best = result?.counters[0];
  return (
    <>
      <CardHead
        levelKey="raid.level"
        levelLabel="Your Lv"
        shape={Object.values(baseStats)}
        {...{ name, slug, types, sprites }}
      />
      <Held isWaiting={work.isRunning}>
        <Progress label="Ranking the attackers" work={work} />
        {result?.party && best && (
          <>
            <CardAnswer>
              <p class="hint">
                {tierNames[result.boss.tier]} raid · {result.boss.cp} CP
              </p>
              <Outlook outlook={result.party} boss={result.boss} whose={`the best six at Lv\u00a0${best.level}`} />
            </CardAnswer>
            <List label="Best counters">
              {result.counters.map((counter) => (
                <li key={counter.name}>
                  <Row
                    isBrief
                    set={counter}
                    best={best}
                    rankBy={question.rankBy ?? "score"}
                    title={<Ranked counter={counter} />}
                  />
                </li>
              ))}
            </List>
            <Notes notes={result.notes} />
          </>
        )}
      </Held>
    </>
  );
}
