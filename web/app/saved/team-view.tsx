import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { doubtOf, formatWin } from "../../lib/win-chance.js";
import { duelOf, usualPolicies } from "../../link/duel.js";
import { Answer, Notes } from "../controls/panels.js";
import { useScenario } from "../session/use-scenario.js";
import { Conditions } from "../views/battle/conditions.js";
import type { Kit } from "../views/kit.js";
import { MonsterCard } from "../views/monster-card.js";
import { Progress } from "../work/progress.js";
import { useJob } from "../work/use-job.js";
import { byProspect, type TeamReport } from "./jobs.js";
import { type Matchup, matchupOf, notesOnMoves, type Unread } from "./matchup.js";
import { MatchupList, Verdict } from "./matchup-list.js";
import { type Member, savedMember } from "./members.js";
import { useSavedMonsters } from "./save-button.js";

/** The saved monsters of the open rule set. */
export function useSavedMembers(): Member[] {
  const { rules } = useScenario();
  const entries = useSavedMonsters();
  return useMemo(
    () => entries.flatMap((entry) => (entry.kind === "monster" && entry.rules === rules ? savedMember(entry) : [])),
    [entries, rules],
  );
}

interface Props {
  kit: Kit;
  title: string;
  members: readonly (Member | Unread)[];
  /** How many are compared. Each is worked out again on every edit of the foe. */
  most?: number;
  /** The chance that a member moves first. */
  firstOf?(matchup: Matchup): number | undefined;
  /** What the foe is, beyond its species and level. */
  foeFacts?: string;
  notes?: readonly string[];
  /** Stands above the rows. */
  heading?: ComponentChildren;
  /** Where the team comes from. With no members it is the invitation, and it keeps its focus when they arrive. */
  source: ComponentChildren;
  children: ComponentChildren;
}

function togetherSentence(together: NonNullable<TeamReport["together"]>): string {
  const doubt = doubtOf(together);
  return `As one party, the first ${together.size} win ${formatWin(together)}${doubt && ` (${doubt})`}.`;
}

/** A team against the foe, in any rule set with battles. */
export function TeamView(props: Props): JSX.Element {
  const { kit, title, members, most = 24, firstOf, foeFacts, notes = [], heading, source, children } = props;
  const { scenario } = useScenario();
  const listed = useMemo(
    () =>
      members.slice(0, most).map((member) => {
        const row = "problem" in member ? member : matchupOf(kit.link, scenario, member);
        return "problem" in row ? row : { ...row, first: firstOf?.(row) };
      }),
    [members, most, scenario, kit],
  );
  const { b, field } = duelOf(kit.link, scenario);
  const policy = usualPolicies(kit.link);
  const fighters = listed.map((row) => ("problem" in row || row.member.fainted ? null : row.member.monster));
  const work = useJob(kit, "team", fighters.some(Boolean) ? { members: fighters, b, field, policy } : undefined);
  const { prospects = [], together } = work.partial ?? {};
  const rows = listed
    .map((row, index) => ({ ...row, prospect: prospects[index] }))
    .sort((first, second) => byProspect(first.prospect, second.prospect));
  const play =
    policy?.a === "best"
      ? "Each fights alone and plays its best, against a foe that chooses at random."
      : `Each fights alone. After its opening, both sides use their strongest ${kit.moveWord.toLowerCase()}.`;
  const matchups = rows.flatMap((row) => ("problem" in row ? [] : row));
  const foe = kit.link.profile(scenario, "b");
  const cut = members.length > most ? [`Only the first ${most} of ${members.length} are compared.`] : [];
  const hasTeam = members.length > 0;
  return (
    <div class={hasTeam ? "layout layout-two" : "stack team-empty"}>
      {hasTeam && (
        <Answer>
          <Verdict {...{ kit, matchups }} foe={foe.name} />
          <p class="hint">
            Foe: level {foe.level} {foe.name}
            {foeFacts && `, ${foeFacts}`}
          </p>
        </Answer>
      )}
      <div class="layout-notes stack">
        {hasTeam && heading}
        {hasTeam && <MatchupList {...{ kit, title, rows }} />}
        {hasTeam && (
          <p class="hint">
            {play} {together && togetherSentence(together)}
          </p>
        )}
        <Notes notes={[...cut, ...notes, ...matchups.flatMap(notesOnMoves), ...(together?.notes ?? [])]} />
      </div>
      <div class="layout-left stack">
        {hasTeam && <MonsterCard kit={kit} side="b" />}
        {hasTeam && (
          <div class="card folds">
            <Conditions kit={kit} />
          </div>
        )}
        {source}
      </div>
      <div class="layout-more stack">
        <Progress label="Progress of the duels" work={work} />
        {children}
      </div>
    </div>
  );
}
