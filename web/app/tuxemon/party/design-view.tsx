import type { JSX } from "preact";
import { withDefaults } from "../../../link/format.js";
import { MemberEmblem } from "../../saved/marks.js";
import { SavedPanel } from "../../saved/panel.js";
import { SaveSideButton } from "../../saved/save-button.js";
import { TeamView, useSavedMembers } from "../../saved/team-view.js";
import { useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../../views/kit.js";

/** No game plays by the design rules, so there is no save to read: the party is the saved monsters. */
export function DesignPartyView({ kit }: { kit: Kit }): JSX.Element {
  const { whole } = useScenario();
  const members = useSavedMembers();
  const invitation = members.length === 0 && (
    <section class="card invitation">
      <MemberEmblem kit={kit} profile={kit.link.profile(withDefaults(kit.link, whole), "a")} />
      <h2>Save monsters to see them against any foe</h2>
      <SaveSideButton link={kit.link} side="a" look="primary" />
    </section>
  );
  return (
    <TeamView {...{ kit, members }} title="Saved" source={invitation}>
      <SavedPanel kit={kit} offers={invitation ? ["b"] : undefined} />
    </TeamView>
  );
}
