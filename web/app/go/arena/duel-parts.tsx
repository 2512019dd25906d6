import type { JSX } from "preact";
import { formatChance } from "../../../lib/format.js";
import type { GoAdvice, GoDuelResult } from "../../../lib/go/duel-types.js";
import {
  formatRating,
  headlineOf,
  momentsOf,
  onlyEnding,
  outcomeOf,
  outcomeText,
  outcomeWord,
  shieldsText,
} from "../../../lib/go/matchup-words.js";
import { doubtOf, formatWin, isSettled, noticeable } from "../../../lib/win-chance.js";
import { type Side, sides } from "../../../link/monster.js";
import { sideNames } from "../../../link/words.js";
import { Fold, Panel } from "../../controls/panels.js";
import { Bar } from "../../parts/bar.js";
import { LineChart } from "../../parts/charts/lines.js";
import { useScenario } from "../../session/use-scenario.js";
import { WinBar } from "../../views/duel/chances.js";
import { Figures } from "../figures.js";
import { verdictTones } from "./outcome.js";
import type { Duel } from "./use-arena.js";

/** A sure result has no chances to compare, so its bar is the rating. */
export function DuelFigure({ result, shields, work, obstacle }: Duel): JSX.Element {
  if (obstacle) return <p class="verdict">{obstacle}</p>;
  const doubt = result && doubtOf(result);
  const isSure = result && onlyEnding(result);
  return (
    <>
      <p class="answer-figure duel-figure">
        <span>
          <strong>{result ? headlineOf(result) : "…"}</strong>
        </span>{" "}
        <span>
          {result
            ? `Rating ${formatRating(result.rating)} · ${shieldsText(shields)}`
            : work.isRunning
              ? "Playing out the duel"
              : "No answer yet"}
        </span>
      </p>
      {result && !isSure ? (
        <WinBar chances={result} />
      ) : (
        <Bar
          thick
          parts={[
            [(result?.rating ?? 0) / 1000, "a"],
            [(result?.foeRating ?? 0) / 1000, "b"],
          ]}
        />
      )}
      {doubt && <p class="hint">Not exact: {doubt}.</p>}
    </>
  );
}

const counts = [0, 1, 2];

export function ShieldTable({ work, shields, policy }: Duel): JSX.Element {
  const { edit } = useScenario();
  function cell(a: number, b: number): JSX.Element {
    const found = work.partial?.find((each) => each.shields.a === a && each.shields.b === b);
    const figures = found ? `${outcomeText(found)}, rating ${formatRating(found.rating)}` : "not worked out yet";
    return (
      <td key={b}>
        <button
          type="button"
          data-tone={found ? verdictTones[outcomeOf(found, policy).verdict] : "muted"}
          aria-label={`Your shields ${a}, foe’s ${b}: ${figures}`}
          aria-pressed={a === shields.a && b === shields.b}
          onClick={() => edit({ "a.shields": String(a), "b.shields": String(b) })}
        >
          {found ? outcomeWord(found) + (isSettled(found) ? "" : "*") : "…"}
          {found && <small>{formatRating(found.rating)}</small>}
        </button>
      </td>
    );
  }
  return (
    <>
      <table class="shield-table" aria-label="Your chance to win and battle rating, by shields">
        <thead>
          <tr>
            <td />
            {counts.map((count) => (
              <th key={count} scope="col">
                Foe {count}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {counts.map((a) => (
            <tr key={a}>
              <th scope="row">You {a}</th>
              {counts.map((b) => cell(a, b))}
            </tr>
          ))}
        </tbody>
      </table>
      {work.partial?.some((each) => !isSettled(each)) && <p class="hint">* Not exact: the search stopped short.</p>}
    </>
  );
}

export const Plan = ({ side, sentences }: { side: Side; sentences: readonly string[] }): JSX.Element => (
  <ul class="duel-plan" data-tone={side} aria-label={side === "a" ? "Your plan" : "The foe’s plan"}>
    {sentences.map((sentence, place) => (
      <li key={place}>{sentence}</li>
    ))}
  </ul>
);

const adviceRow = (choice: GoAdvice): string[] => [
  choice.text,
  choice.share >= noticeable ? formatChance(choice.share) : "–",
  formatWin(choice),
  formatRating(choice.rating),
];

export function PlanPanel({ result }: { result: GoDuelResult }): JSX.Element {
  const { plan, foePlan, advice } = result;
  return (
    <Panel title="How to play it">
      <Plan side="a" sentences={plan} />
      {advice.some(({ kind }) => kind === "charged") && (
        <Figures
          label="Your first turn"
          headings={["First turn", "Play it", "You win", "Rating"]}
          rows={advice.map(adviceRow)}
          marked={0}
        />
      )}
      <div class="duel-fold">
        <Fold title="What to expect from the foe">
          <Plan side="b" sentences={foePlan} />
        </Fold>
      </div>
    </Panel>
  );
}

export function TimelinePanel({ result, hp }: { result: GoDuelResult; hp: Record<Side, number> }): JSX.Element {
  const { timeline, lineChance } = result;
  const last = timeline.at(-1)?.turn ?? 0;
  const hpOn = (side: Side, turn: number): number =>
    timeline.findLast((each) => each.turn <= turn)?.[side].hp ?? hp[side];
  const series = sides.map((side) => ({
    name: sideNames[side],
    values: Array.from({ length: last + 1 }, (_, turn) => hpOn(side, turn)),
  }));
  return (
    <Panel title={lineChance < 1 ? `The likeliest line (${formatChance(lineChance)})` : "How it goes"}>
      <div class="duel-chart">
        <LineChart
          label="HP by turn"
          series={series}
          start={last}
          at={(turn) => `Turn ${turn}`}
          format={(value) => `${value} HP`}
        />
      </div>
      <table class="table duel-line" aria-label="Timeline">
        <thead>
          <tr>
            <th scope="col">Turn</th>
            <th scope="col">What happens</th>
            {sides.map((side) => (
              <th key={side} scope="col" class="number">
                {sideNames[side]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {momentsOf(timeline).map((moment, place) => (
            <tr key={place} data-tone={moment.side}>
              <th scope="row">{moment.turn}</th>
              <td>{moment.text}</td>
              {sides.map((side) => (
                <td key={side} class="number">
                  {moment[side].hp}
                  <small>{moment[side].energy} e</small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">HP and energy (e) after each step. A turn is half a second.</p>
    </Panel>
  );
}
