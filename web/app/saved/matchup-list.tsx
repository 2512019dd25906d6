import type { JSX } from "preact";
import type { AttackResult } from "../../lib/battle.js";
import { formatChance, formatRange } from "../../lib/format.js";
import { soonest } from "../../lib/soonest.js";
import { doubtOf, formatWin, leadsSurely, winBounds } from "../../lib/win-chance.js";
import { usualPolicies } from "../../link/duel.js";
import type { MoveOption } from "../../link/exchange.js";
import { Bar, type Tone } from "../parts/bar.js";
import { useScenario } from "../session/use-scenario.js";
import type { Kit } from "../views/kit.js";
import type { Prospect } from "./jobs.js";
import { MemberEmblem, MemberState } from "./marks.js";
import { type Matchup, openingBattle, type Unread } from "./matchup.js";

/** The fewest uses that knock out more often than not, so that a rare critical hit is never the headline. */
function likelyKnockout({ knockoutWord }: Kit, { knockout }: AttackResult): string {
  const uses = knockout.findIndex((chance) => chance >= 0.5) + 1;
  const chance = knockout[uses - 1];
  if (chance === undefined) return knockout.at(-1) ? "KO unlikely" : "No KO";
  return `${knockoutWord?.(uses) ?? `KO in ${uses}`}${chance < 1 ? ` · ${formatChance(chance)}` : ""}`;
}

const damageOf = (result: AttackResult): string => {
  const { min, max } = result.landed ?? result;
  return formatRange(min, max);
};

function Blow({ kit, label, option, tone }: { kit: Kit; label: string; option?: MoveOption; tone: Tone }): JSX.Element {
  if (!option || option.result.max === 0) return <small>{label} no damage </small>;
  const { result } = option;
  return (
    <span>
      <span>
        <span class="unseen">{label} </span>
        <strong>{damageOf(result)}</strong> {result.move.name}{" "}
      </span>
      <Bar parts={[[(result.landed ?? result).max / result.hp, tone]]} />
      <small>{likelyKnockout(kit, result)} </small>
    </span>
  );
}

const winsOf = (prospect?: Prospect): string => (prospect ? `Wins ${formatWin(prospect)}` : "…");

const factsOf = (prospect?: Prospect): string | undefined =>
  prospect && [prospect.opening, doubtOf(prospect)].filter(Boolean).join(" · ");

/** Its line stands empty while the duel is awaited, so that the rows keep their height. */
function Chance({ prospect }: { prospect?: Prospect }): JSX.Element {
  return (
    <span class="matchup-chance">
      <strong>{winsOf(prospect)} </strong>
      <small>{factsOf(prospect)} </small>
    </span>
  );
}

function orderOf({ first }: Matchup): string | undefined {
  if (first === undefined) return undefined;
  return first === 1 ? "faster" : first === 0 ? "slower" : "speed tie";
}

function Row({ kit, matchup }: { kit: Kit; matchup: Matchup }): JSX.Element {
  const { edit } = useScenario();
  const { member, profiles, deals, takes, prospect } = matchup;
  const { name, monster, fainted } = member;
  const facts = [name !== profiles.a.name && profiles.a.name, `Lv ${profiles.a.level}`, orderOf(matchup)];
  const open = (): void => edit((whole) => openingBattle(kit.link, whole, member));
  return (
    <button type="button" class="matchup" data-fainted={fainted} onClick={open}>
      <span class="matchup-name">
        <MemberEmblem kit={kit} profile={profiles.a} />
        <span>
          <strong>{name} </strong>
          <small>{facts.filter(Boolean).join(" · ")} </small>
          <MemberState link={kit.link} {...{ monster, fainted }} />
        </span>
      </span>
      {!fainted && <Chance prospect={prospect} />}
      <Blow kit={kit} label="Deals" option={deals} tone="a" />
      <Blow kit={kit} label="Takes" option={takes} tone="b" />
    </button>
  );
}

function hardestHitter(kit: Kit, matchups: Matchup[], foe: string): string {
  const best = soonest(matchups.flatMap(({ member, deals }) => (!member.fainted && deals?.result.max ? deals : [])));
  if (!best) return `No monster here can damage ${foe}.`;
  const { result } = best;
  const feat = result.knockout.at(-1) ? `KOs ${foe} soonest` : `hits ${foe} hardest`;
  const name = matchups.find(({ deals }) => deals === best)?.member.name;
  return `${name} ${feat}: ${damageOf(result)} damage, ${result.move.name} · ${likelyKnockout(kit, result)}`;
}

function leaderTitle(kit: Kit, matchups: Matchup[], foe: string): string {
  const bounds = matchups.flatMap(({ prospect }) => (prospect ? [winBounds(prospect, usualPolicies(kit.link))] : []));
  const name = matchups[0]?.member.name;
  if (bounds.length === 0) return `Who beats ${foe}?`;
  if (bounds.every(([, most]) => most === 0)) return `Nobody here beats ${foe} alone`;
  if (bounds.length === 1) return `${name} against ${foe}`;
  return leadsSurely(bounds) ? `${name} beats ${foe} most often` : `${name} may be your best against ${foe}`;
}

/** @param matchups The likeliest winner first. */
export function Verdict({ kit, matchups, foe }: { kit: Kit; matchups: Matchup[]; foe: string }): JSX.Element {
  const prospect = matchups[0]?.prospect;
  return (
    <>
      <div class="answer-title">
        <h2>{leaderTitle(kit, matchups, foe)}</h2>
      </div>
      <p class="answer-figure duel-figure">
        <span>
          <strong>{winsOf(prospect)}</strong>
        </span>{" "}
        <span>{factsOf(prospect)}</span>
      </p>
      <p class="hint">{hardestHitter(kit, matchups, foe)}</p>
    </>
  );
}

export function MatchupList({
  kit,
  title,
  rows,
}: {
  kit: Kit;
  title: string;
  rows: (Matchup | Unread)[];
}): JSX.Element {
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
              <Row kit={kit} matchup={row} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
