import type { JSX } from "preact";
import { divisorSentence, levelTable } from "../../../lib/tuxemon/lab/report.js";
import type { StudyInput } from "../../../lib/tuxemon/lab/types.js";
import { useKept, useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../../views/kit.js";
import { Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import { Listing } from "./tables.js";
import { loadingWith } from "./use-study.js";

const pairs = 822;

export function DivisorFinder({ kit, terms }: { kit: Kit; terms: StudyInput }): JSX.Element {
  const { scenario, edit } = useScenario();
  const [asked, ask] = useKept("divisor’s terms", "");
  const isAsked = asked === JSON.stringify(terms);
  // The search sets its own divisor, so a change to the page's must not restart it.
  const work = useJob(loadingWith(kit, { damageDivisor: 1 }), "divisor", isAsked ? { ...terms, pairs } : undefined);
  const found = work.partial;
  const divisor = work.result?.damageDivisor;
  return (
    <Listing
      table={levelTable("The divisor for three turns", found?.byLevel ?? [])}
      about={found && `${work.result ? "" : "Partial. "}${divisorSentence(found)}`}
      hasOwnDivisor
    >
      {isAsked && <Progress label="Search for the divisor" work={work} />}
      {found && (
        <p role={work.result && "status"}>
          {!work.result && "So far: "}
          {divisorSentence(found)}
        </p>
      )}
      <div class="buttons">
        {!isAsked && (
          <button type="button" onClick={() => ask(JSON.stringify(terms))}>
            Find it for level {terms.level}
          </button>
        )}
        {divisor !== undefined && (
          <button
            type="button"
            aria-pressed={Number(scenario.damageDivisor) === divisor}
            onClick={() => edit({ damageDivisor: String(divisor) })}
          >
            Use {divisor}
          </button>
        )}
      </div>
    </Listing>
  );
}
