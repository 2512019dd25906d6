import type { ComponentChildren, JSX } from "preact";
import { formatChance, plural } from "../../../lib/format.js";
import type { ChallengeGoal, ChallengeResult } from "../../../lib/tuxemon/game/fight/types.js";
import { formatWin, knownLength, noticeable, winRange } from "../../../lib/win-chance.js";
import { lowered } from "../../../link/words.js";
import { Bar } from "../../parts/bar.js";
import { Sharpening } from "../../work/progress.js";
import type { Work } from "../../work/use-job.js";
import { type Fight, shortName } from "./fight.js";
import type { ChallengeReport } from "./jobs.js";

const aims: Record<ChallengeGoal, string> = { win: "You win", "nobody-faints": "No-faint win", catch: "Catch" };

const titleOf = ({ trainer, monsters }: Fight): string =>
  trainer ? `${trainer.name}, ${shortName(trainer.place)}` : `Wild ${monsters.b[0]?.name}`;

function adviceWords({ input, monsters }: Fight, { lead, advice: [first] }: ChallengeResult): string {
  if (input.position || monsters.a.length === 1) return first?.text ?? "";
  return `Lead with ${lead.name}${first ? `, and ${lowered(first.text)}` : ""}`;
}

/** What qualifies the figure, or else how long the fight takes. */
function smallPrint(result: ChallengeResult): string {
  const turns = knownLength(result);
  const doubts = [
    result.estimate && "sampled",
    result.gap >= noticeable && `better play may add up to ${formatChance(result.gap)}`,
  ].filter(Boolean);
  return doubts.join("; ") || (turns ? `about ${plural(Math.round(Number(turns)), "turn")} to go` : "");
}

interface Props {
  fight: Fight;
  work: Work<ChallengeReport>;
  /** Stands beside the advice. */
  children?: ComponentChildren;
}

/** Each line keeps its place while the figure sharpens. */
export function ChallengeAnswer({ fight, work, children }: Props): JSX.Element {
  const { result, isSettled } = work.partial ?? {};
  const [least, most] = result ? winRange(result) : [0, 0];
  const isHopeless = result && most + result.gap === 0;
  const isUnsettled = !isSettled && (work.isRunning || work.isCancelled);
  return (
    <>
      <div class="answer-title">
        <h2>{titleOf(fight)}</h2>
        {isUnsettled && <Sharpening work={work} />}
      </div>
      <p class="answer-figure challenge-figure">
        <strong>{result ? `${aims[fight.input.goal ?? "win"]} ${formatWin(result)}` : "…"}</strong>{" "}
        <span>{result && smallPrint(result)}</span>
      </p>
      <Bar
        thick
        parts={[
          [least, "a"],
          [most - least, "muted"],
        ]}
      />
      <div class="challenge-advice">
        <p class="verdict">{isHopeless ? "No play can do it." : result && adviceWords(fight, result)}</p>
        {children}
      </div>
    </>
  );
}

const endings: Record<ChallengeGoal, Record<string, string>> = {
  win: { win: "You won!", lose: "You lost" },
  "nobody-faints": { win: "Won, and nobody fainted!", lose: "One of yours fainted" },
  catch: { win: "Caught!", lose: "Not caught" },
};

export const endingWords = ({ input }: Fight, ending: string): string => endings[input.goal ?? "win"][ending] ?? "";

/** In place of a chance: the fight is over, or cannot be worked out. */
export function PlainAnswer(props: { fight: Fight; figure: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <div class="answer-title">
        <h2>{titleOf(props.fight)}</h2>
      </div>
      <p class="answer-figure challenge-figure">
        <strong>{props.figure}</strong>
      </p>
      <div class="challenge-advice">{props.children}</div>
    </>
  );
}
