import type { JSX } from "preact";
import type { GoBreakpoints, GoDamageSteps, GoFoeBreakpoints } from "../../../lib/go/breakpoint-types.js";
import { breakpointsTitle, priorityNames, wayText } from "../../../lib/go/breakpoint-words.js";
import { facesSeveral } from "../../../link/go/breakpoint-keys.js";
import { breakpointsOrWhyNot } from "../../../link/go/breakpoints.js";
import { foeItems } from "../../../link/go/foes.js";
import { useAnswer } from "../../session/use-scenario.js";
import type { Loading } from "../../work/messages.js";
import { useJob, type Work } from "../../work/use-job.js";
import type { WholeProps } from "../whole-rules.js";

const kit = { loading: (): Loading => ["go", {}] };
/** A foe takes some 5 ms, so a longer list goes to a Worker. */
const mostAtOnce = 4;

export function useBreakpoints(link: WholeProps["link"]): { result: GoBreakpoints | string; work: Work } {
  const { atOnce, later } = useAnswer((scenario) =>
    facesSeveral(scenario) && foeItems(scenario).length > mostAtOnce
      ? { later: scenario }
      : { atOnce: breakpointsOrWhyNot(link, scenario) },
  );
  const work = useJob(kit, "breakpoints", later);
  return { result: atOnce ?? work.result ?? (work.isRunning ? "Working…" : "Not worked out."), work };
}

function Next({ side: { steps }, verb }: { side: GoDamageSteps; verb: string }): JSX.Element | null {
  const [next] = steps;
  if (!next) return null;
  return (
    <span class="odd" data-certain={next.level !== null}>
      {verb} <strong>{next.damage}</strong> {wayText(next)}{" "}
    </span>
  );
}

function OneFoe({ foe: { dealt, taken, priority } }: { foe: GoFoeBreakpoints }): JSX.Element {
  return (
    <>
      <p class="answer-figure">
        <span>
          <strong>{dealt.damage}</strong> per {dealt.move}
        </span>{" "}
        <span>
          takes {taken.damage} per {taken.move}
        </span>
      </p>
      <p class="odds">
        <Next side={dealt} verb="Deals" />
        <Next side={taken} verb="Takes" />
        {dealt.steps.length + taken.steps.length === 0 && <span class="odd">No point to gain or save </span>}
        {priority && (
          <span class="odd">
            {priorityNames[priority.now]}
            {priority.now !== "win" && priority.level !== null && `, until level ${priority.level}`}
          </span>
        )}
      </p>
    </>
  );
}

function SeveralFoes({ foes }: { foes: readonly GoFoeBreakpoints[] }): JSX.Element {
  const count = (has: (foe: GoFoeBreakpoints) => boolean): number => foes.filter(has).length;
  const isByLevel = ({ steps }: GoDamageSteps): boolean => steps.some(({ level }) => level !== null);
  return (
    <>
      <p class="answer-figure">
        <span>
          <strong>{count(({ dealt, taken }) => isByLevel(dealt) || isByLevel(taken))}</strong> of {foes.length}
        </span>{" "}
        <span>change by powering up</span>
      </p>
      <p class="odds">
        By level or IVs:{" "}
        <span class="odd">
          Breakpoint on <strong>{count(({ dealt }) => dealt.steps.length > 0)}</strong>
        </span>{" "}
        <span class="odd">
          Bulkpoint on <strong>{count(({ taken }) => taken.steps.length > 0)}</strong>
        </span>{" "}
        {foes[0]?.priority && (
          <span class="odd">
            First against <strong>{count(({ priority }) => priority?.now === "win")}</strong>
          </span>
        )}
      </p>
    </>
  );
}

/** Short, for the view, whose fields show the rest. */
function PinnedTitle({ result: { monster, foes, setting } }: { result: GoBreakpoints }): JSX.Element {
  const [only] = foes.length === 1 ? foes : [];
  return (
    <>
      <div class="answer-title">
        <h2>
          Your {monster.name} vs {only?.name ?? `${foes.length} foes`}
        </h2>
      </div>
      <p class="hint">
        Lv {monster.level}
        {only?.ivs && ` vs Lv ${only.level}`}, {setting}
      </p>
    </>
  );
}

export function BreakpointsAnswer({
  result,
  isPinned,
}: {
  result: GoBreakpoints | string;
  isPinned?: boolean;
}): JSX.Element {
  if (typeof result === "string") return <p class="verdict">{result}</p>;
  const [only] = result.foes.length === 1 ? result.foes : [];
  return (
    <>
      {isPinned ? <PinnedTitle result={result} /> : <h2>{breakpointsTitle(result)}</h2>}
      {only ? <OneFoe foe={only} /> : <SeveralFoes foes={result.foes} />}
    </>
  );
}
