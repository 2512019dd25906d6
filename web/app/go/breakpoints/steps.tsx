import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type {
  GoBreakpointSide,
  GoDamageSteps,
  GoFoeBreakpoints,
  GoStatGoal,
} from "../../../lib/go/breakpoint-types.js";
import { formatNeeded, priorityNames, wayDetail, wayText } from "../../../lib/go/breakpoint-words.js";
import { becoming } from "../../../link/go/format.js";
import { useScenario } from "../../session/use-scenario.js";
import { withStandingStyles } from "../standings.js";

const nearest = 3;

/** A tap tries it: the level, or else the best spread that gets there. */
function GoalRow({ name, goal, stat }: { name: string; goal: GoStatGoal; stat: string }): JSX.Element {
  const { edit } = useScenario();
  const changes = goal.level !== null ? { "a.level": String(goal.level) } : goal.best && becoming(goal.best);
  const figures = (
    <>
      <span>{name}</span> <strong>{wayText(goal)}</strong>{" "}
      <small>
        {formatNeeded(goal.stat)} {stat}
      </small>{" "}
      <small class="go-standing-cost">{wayDetail(goal)}</small>
    </>
  );
  return (
    <li>
      {changes ? (
        <button type="button" class="go-standing" onClick={() => edit(changes)}>
          {figures}
        </button>
      ) : (
        <div class="go-standing" data-out="true">
          {figures}
        </div>
      )}
    </li>
  );
}

function Group({ title, now, children }: { title: string; now: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <p>
        <strong>{title}</strong> <small>{now}</small>
      </p>
      {children}
    </div>
  );
}

interface StepsProps {
  side: GoDamageSteps;
  title: string;
  verb: string;
  stat: string;
}

/** The nearest few and the last, until all are asked for. */
function Steps({ side: { move, damage, steps }, title, verb, stat }: StepsProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const shown = steps.filter((_, place) => showsAll || place < nearest || place === steps.length - 1);
  return (
    <Group title={title} now={`${move} deals ${damage}${steps.length === 0 ? "; no level or IVs do better" : ""}`}>
      {steps.length > 0 && (
        <ul aria-label={title}>
          {shown.map((step) => (
            <GoalRow key={step.damage} name={`${verb} ${step.damage}`} goal={step} stat={stat} />
          ))}
        </ul>
      )}
      {shown.length < steps.length && (
        <button type="button" class="more" onClick={() => setShowsAll(true)}>
          Show all {steps.length}
        </button>
      )}
    </Group>
  );
}

export const FoeSteps = withStandingStyles(({ own, foe }: { own: GoBreakpointSide; foe: GoFoeBreakpoints }) => {
  const { dealt, taken, priority } = foe;
  const attacks = `${own.attack.toFixed(2)} Attack to ${foe.attack.toFixed(2)}`;
  return (
    <div class="go-standings">
      <Steps side={dealt} title="Breakpoints" verb="Deal" stat="Atk" />
      <Steps side={taken} title="Bulkpoints" verb="Take" stat="Def" />
      {priority && (
        <Group title="Charged-move priority" now={`${priorityNames[priority.now]}: ${attacks}`}>
          {priority.now !== "win" && (
            <ul aria-label="Charged-move priority">
              <GoalRow name="Go first" goal={priority} stat="Atk" />
            </ul>
          )}
        </Group>
      )}
    </div>
  );
});
