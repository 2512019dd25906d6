import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Answer, Notes } from "../controls/panels.js";
import { useScenario } from "../session/use-scenario.js";
import { Conditions } from "../views/battle/conditions.js";
import type { Kit } from "../views/kit.js";
import { MonsterCard } from "../views/monster-card.js";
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

/** A team against the foe, in any rule set with battles. */
export function TeamView(props: Props): JSX.Element {
  const { kit, title, members, most = 24, firstOf, foeFacts, notes = [], heading, source, children } = props;
  const { scenario } = useScenario();
  const rows = useMemo(
    () =>
      members.slice(0, most).map((member) => {
        const row = "problem" in member ? member : matchupOf(kit.link, scenario, member);
        return "problem" in row ? row : { ...row, first: firstOf?.(row) };
      }),
    [members, most, scenario, kit],
  );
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
        <Notes notes={[...cut, ...notes, ...matchups.flatMap(notesOnMoves)]} />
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
      <div class="layout-more stack">{children}</div>
    </div>
  );
}
