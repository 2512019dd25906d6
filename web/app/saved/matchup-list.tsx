import type { JSX } from "preact";
import type { AttackResult } from "../../lib/battle.js";
import { formatChance, formatRange } from "../../lib/format.js";
import { type MoveOption, soonest } from "../../link/exchange.js";
import { Bar, type Tone } from "../parts/bar.js";
import { useScenario } from "../session/use-scenario.js";
import type { Kit } from "../views/kit.js";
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

function orderOf({ first }: Matchup): string | undefined {
  if (first === undefined) return undefined;
  return first === 1 ? "faster" : first === 0 ? "slower" : "speed tie";
}

function Row({ kit, matchup }: { kit: Kit; matchup: Matchup }): JSX.Element {
  const { edit } = useScenario();
  const { member, profiles, deals, takes } = matchup;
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
      <Blow kit={kit} label="Deals" option={deals} tone="a" />
      <Blow kit={kit} label="Takes" option={takes} tone="b" />
    </button>
  );
}

export function Verdict({ kit, matchups, foe }: { kit: Kit; matchups: Matchup[]; foe: string }): JSX.Element {
  const best = soonest(matchups.flatMap(({ member, deals }) => (!member.fainted && deals?.result.max ? deals : [])));
  const feat = best?.result.knockout.at(-1) ? `KOs ${foe} soonest` : `hits ${foe} hardest`;
  const member = matchups.find(({ deals }) => deals === best)?.member;
  return (
    <>
      <div class="answer-title">
        <h2>{best ? `${member?.name} ${feat}` : `No monster here can damage ${foe}`}</h2>
      </div>
      {best && (
        <p class="answer-figure">
          <span>
            <strong>{damageOf(best.result)}</strong> damage
          </span>{" "}
          <span>
            {best.result.move.name} · {likelyKnockout(kit, best.result)}
          </span>
        </p>
      )}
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
