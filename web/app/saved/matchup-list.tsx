import type { JSX } from "preact";
import { milestones } from "../../lib/attack-result.js";
import { formatChance, formatRange } from "../../lib/format.js";
import { type MoveOption, soonest } from "../../link/exchange.js";
import { Bar, type Tone } from "../parts/bar.js";
import { useScenario } from "../session/use-scenario.js";
import type { Matchup } from "./matchup.js";

function Blow({ label, option, tone }: { label: string; option?: MoveOption; tone: Tone }): JSX.Element {
  if (!option || option.result.max === 0) return <small>{label} no damage </small>;
  const { move, min, max, hp, knockout } = option.result;
  const [first] = milestones(knockout);
  return (
    <span>
      <span>
        <span class="unseen">{label} </span>
        <strong>{formatRange(min, max)}</strong> {move.name}{" "}
      </span>
      <Bar parts={[[max / hp, tone]]} />
      <small>{first ? `KO in ${first.uses}: ${formatChance(first.chance)}` : "No knockout"} </small>
    </span>
  );
}

function orderOf({ first }: Matchup): string | undefined {
  if (first === undefined) return undefined;
  return first === 1 ? "faster" : first === 0 ? "slower" : "speed tie";
}

function Row({ matchup }: { matchup: Matchup }): JSX.Element {
  const { edit } = useScenario();
  const { nickname, profiles, fainted, deals, takes, battle } = matchup;
  const facts = [`L${profiles.a.level}`, orderOf(matchup), fainted && "fainted"];
  return (
    <button type="button" class="matchup" onClick={() => edit(battle)}>
      <span>
        <strong>{nickname} </strong>
        {nickname !== profiles.a.name && <small>{profiles.a.name} </small>}
        <small>{facts.filter(Boolean).join(" · ")} </small>
      </span>
      <Blow label="Deals" option={deals} tone="a" />
      <Blow label="Takes" option={takes} tone="b" />
    </button>
  );
}

export function Verdict({ matchups, foe }: { matchups: Matchup[]; foe: string }): JSX.Element {
  const best = soonest(matchups.flatMap(({ fainted, deals }) => (!fainted && deals?.result.max ? deals : [])));
  if (!best) return <h2>No monster here can damage {foe}</h2>;
  const { move, min, max } = best.result;
  return (
    <div>
      <h2>
        {matchups.find(({ deals }) => deals === best)?.nickname} hits {foe} hardest
      </h2>
      <p class="hint">
        {move.name}: {formatRange(min, max)} damage
      </p>
    </div>
  );
}

/** A member that could not be worked out. */
interface Unread {
  nickname: string;
  problem: string;
}

export function MatchupList({ title, rows }: { title: string; rows: (Matchup | Unread)[] }): JSX.Element {
  return (
    <section class="card matchups">
      <div class="matchup">
        <h2>{title}</h2>
        <small aria-hidden="true">Deals</small>
        <small aria-hidden="true">Takes</small>
      </div>
      <ul aria-label="Matchups">
        {rows.map((row, index) => (
          <li key={index}>
            {"problem" in row ? (
              <p>
                <strong>{row.nickname}</strong> <small>{row.problem}</small>
              </p>
            ) : (
              <Row matchup={row} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
