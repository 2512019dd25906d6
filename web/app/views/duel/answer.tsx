import type { JSX } from "preact";
import type { DuelChances } from "../../../lib/duel.js";
import { formatChance, plural } from "../../../lib/format.js";
import { Bar } from "../../parts/bar.js";
import { noticeable, WinBar } from "./chances.js";

/** An unresolved fight may yet be won, so the known wins are then only a floor. */
const lead = ({ unresolved }: DuelChances): string => (unresolved >= noticeable ? "You win at least" : "You win");

function lengthOf({ meanTurns, turns, unresolved }: DuelChances): string {
  if (!meanTurns || unresolved >= 0.5) return "most fights are unresolved";
  const isFixed = turns.filter((chance) => chance > 0).length === 1 && unresolved === 0;
  return `in ${isFixed ? "" : "about "}${plural(Math.round(meanTurns), "turn")}`;
}

export const duelSentence = (chances: DuelChances): string =>
  `${lead(chances)} ${formatChance(chances.win)}, ${lengthOf(chances)}`;

interface Props {
  title: string;
  chances?: DuelChances;
  isRunning: boolean;
}

export function DuelAnswer({ title, chances, isRunning }: Props): JSX.Element {
  return (
    <>
      <div class="answer-title">
        <h2>{title}</h2>
      </div>
      <p class="answer-figure duel-figure">
        <span>
          <strong>{chances ? `${lead(chances)} ${formatChance(chances.win)}` : "…"}</strong>
        </span>{" "}
        <span>{chances ? lengthOf(chances) : isRunning ? "Playing out the duel" : "No answer yet"}</span>
      </p>
      {chances ? <WinBar chances={chances} /> : <Bar thick parts={[]} />}
    </>
  );
}
