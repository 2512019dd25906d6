import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameMonster } from "../../../lib/tuxemon/game/types.js";
import { lazy } from "../../parts/lazy.js";
import type { Matchup } from "../../saved/matchup.js";
import { SavedPanel } from "../../saved/panel.js";
import { TeamView, useSavedMembers } from "../../saved/team-view.js";
import { useScenario } from "../../session/use-scenario.js";
import type { GameKit } from "../game/kit.js";
import { TryTrainer } from "../game/try-trainer.js";
import { SavePanel } from "./save-panel.js";
import { useStoredSave } from "./stored-save.js";
import { memberOfSave } from "./teams.js";

/** It brings the world's data, which only a save has a use for here. */
const NextPanel = lazy(async () => (await import("./next-panel.js")).NextPanel);

/** The save's party against the foe, or else the saved monsters. */
export function PartyView({ kit }: { kit: GameKit }): JSX.Element {
  const { scenario } = useScenario();
  const rules = kit.link.rules(scenario);
  const stored = useStoredSave(rules);
  const saved = useSavedMembers();
  const { party = [], notes: saveNotes = [] } = stored.save ?? {};
  const members = useMemo(
    () => (party.length > 0 ? party.map((entry) => ("problem" in entry ? entry : memberOfSave(entry))) : saved),
    [stored.save, saved],
  );
  if (stored.isOpening) return <p class="loading">Loading…</p>;

  function firstOf({ member, deals, takes }: Matchup): number | undefined {
    const pair = { a: member.monster as GameMonster, b: kit.link.monster(scenario, "b") };
    return deals && takes && rules.turnOrder({ ...pair, aMove: deals.key, bMove: takes.key }).first;
  }

  const notes = [
    ...saveNotes,
    ...party.flatMap((entry) => ("problem" in entry ? [] : entry.notes.map((note) => `${entry.nickname}: ${note}`))),
  ];
  return (
    <TeamView
      {...{ kit, members, firstOf, notes }}
      title={party.length > 0 ? "Party" : "Saved"}
      source={<SavePanel {...{ kit, stored }} />}
    >
      {stored.save?.progress?.map && <NextPanel link={kit.link} save={stored.save} />}
      {members.length > 0 && (
        <TryTrainer link={kit.link} team={members.flatMap((each) => ("problem" in each ? [] : each))} />
      )}
      <SavedPanel kit={kit} />
    </TeamView>
  );
}
