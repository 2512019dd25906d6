import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameMonster } from "../../../lib/tuxemon/game/types.js";
import type { ImportedSave, SaveEntry } from "../../../lib/tuxemon/save/types.js";
import { Layout, Notes } from "../../controls/panels.js";
import { nameOf } from "../../saved/entry.js";
import { notesOnMoves } from "../../saved/matchup.js";
import { MatchupList, Verdict } from "../../saved/matchup-list.js";
import { SavedPanel, useSavedMonsters } from "../../saved/panel.js";
import { useScenario } from "../../session/use-scenario.js";
import { MonsterCard } from "../../views/monster-card.js";
import type { GameKit } from "../game/kit.js";
import { type PartyMatchup, partyMatchupOf } from "./matchup.js";
import { SavePanel } from "./save-panel.js";
import { useStoredSave } from "./stored-save.js";

/** Each is worked out again on every edit of the foe. */
const mostMembers = 24;

const member = (nickname: string, monster: GameMonster): SaveEntry => ({
  nickname,
  monster,
  fainted: false,
  ivsKnown: true,
  notes: [],
  remarks: [],
});

/** The save's party, or else the saved monsters, or else the link's first monster. */
function useTeam({ link }: GameKit, save: ImportedSave | undefined): { title: string; members: SaveEntry[] } {
  const { rules, scenario } = useScenario();
  const entries = useSavedMonsters();
  return useMemo(() => {
    if (save?.party.length) return { title: "Party", members: save.party };
    const saved = entries.flatMap((entry) =>
      entry.kind === "monster" && entry.rules === rules ? member(nameOf(entry), entry.monster as GameMonster) : [],
    );
    if (saved.length > 0) return { title: "Saved", members: saved };
    const first = link.monster(scenario, "a");
    return { title: "Yours", members: [member(link.rules(scenario).profile(first).name, first)] };
  }, [save, entries, scenario, link, rules]);
}

const notesOn = (matchup: PartyMatchup): string[] => [
  ...matchup.notes.map((note) => `${matchup.nickname}: ${note}`),
  ...notesOnMoves(matchup),
];

export function PartyView({ kit }: { kit: GameKit }): JSX.Element {
  const { link } = kit;
  const { scenario } = useScenario();
  const rules = link.rules(scenario);
  const stored = useStoredSave(rules);
  const { title, members } = useTeam(kit, stored.save);
  const rows = useMemo(
    () => members.slice(0, mostMembers).map((each) => partyMatchupOf(link, scenario, each)),
    [members, scenario, link],
  );
  const matchups = rows.filter((row): row is PartyMatchup => !("problem" in row));
  const notes = [
    ...(members.length > mostMembers ? [`Only the first ${mostMembers} of ${members.length} are compared.`] : []),
    ...(stored.save?.notes ?? []),
    ...matchups.flatMap(notesOn),
  ];
  return (
    <Layout
      answer={<Verdict matchups={matchups} foe={rules.profile(link.monster(scenario, "b")).name} />}
      notes={
        <>
          <MatchupList {...{ title, rows }} />
          <Notes notes={notes} />
        </>
      }
      left={
        <>
          <MonsterCard kit={kit} side="b" />
          <SavePanel {...{ kit, stored }} />
        </>
      }
    >
      <SavedPanel link={link} />
    </Layout>
  );
}
