import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Position, TurnOutcome } from "../../../lib/tuxemon/game/fight/types.js";
import { noPosition } from "../../../link/tuxemon/challenge-position.js";
import { useScenario } from "../../session/use-scenario.js";
import { Held } from "../../work/progress.js";
import { Arena } from "./arena.js";
import type { Fight } from "./fight.js";
import type { ChallengeReport } from "./jobs.js";
import { Turn } from "./turn-card.js";
import { reaching } from "./turns.js";

interface Props {
  fight: Fight;
  position: Position;
  report?: ChallengeReport;
  isWaiting: boolean;
}

export function StartOver({ isPrimary }: { isPrimary?: boolean }): JSX.Element {
  const { edit } = useScenario();
  return (
    <button type="button" class={isPrimary ? "primary" : "link"} onClick={() => edit(noPosition)}>
      Start over
    </button>
  );
}

/** The fight as it stands, and the taps that take it to the next turn. Each turn is a step of the history. */
export function Follow({ fight, position, report, isWaiting }: Props): JSX.Element {
  const { scenario, edit } = useScenario();
  const turn = Number(scenario["now.turn"] ?? 1);
  const isOver = "now.ended" in scenario;
  const isReplacing = position.a.members[position.a.active]?.hp === 0;
  const standing = JSON.stringify([turn, position]);

  // The button that was pressed goes with its turn, and would take the keyboard's place with it.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [standing]);

  const onOutcome = (outcome: TurnOutcome): void =>
    edit({ ...reaching(fight, outcome), "now.turn": String(isReplacing ? turn : turn + 1) });

  return (
    <section class="card follow" aria-label="Follow along">
      <div class="answer-title">
        <h2 ref={heading} tabIndex={-1}>
          {isOver ? "The end" : `Turn ${turn}`} <small>Tap a monster to edit</small>
        </h2>
        {!isOver && <StartOver />}
      </div>
      <Arena key={turn} {...{ fight, position }} />
      {!isOver && (
        <Held isWaiting={isWaiting}>{report && <Turn key={standing} {...{ fight, report, onOutcome }} />}</Held>
      )}
    </section>
  );
}
