import type { FunctionComponent, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { plural } from "../../../lib/format.js";
import { writeSpread } from "../../../lib/pokemon/sets/spread.js";
import type { PokemonProfile } from "../../../lib/pokemon/types.js";
import { Fold } from "../../controls/panels.js";
import { styledWith } from "../../parts/styled.js";
import { SavedPanel } from "../../saved/panel.js";
import { TeamView, useSavedMembers } from "../../saved/team-view.js";
import { useKept, useScenario } from "../../session/use-scenario.js";
import type { PokemonKit } from "../kit.js";
import { ExportPanel } from "./export-panel.js";
import { usePastedText } from "./pasted-text.js";
import { SetCard } from "./set-card.js";
import css from "./sets.css?inline";
import { useTeamFormat } from "./team-format.js";
import { TeamPicker, teamsOf } from "./team-picker.js";
import { readText } from "./teams.js";
import { TextPanel } from "./text-panel.js";

const pageSize = 12;

/** A foe with no set is far softer than any that a player meets, so its lack is said too. */
function factsOf({ evs, nature, ability, item }: PokemonProfile): string {
  const facts = [
    writeSpread(evs, 0) || "no EVs",
    nature.raised ? nature.name : "neutral nature",
    ability,
    item || "no item",
  ];
  return facts.filter(Boolean).join(", ");
}

function Sets({ kit }: { kit: PokemonKit }): JSX.Element {
  const { link } = kit;
  const { scenario } = useScenario();
  const rules = link.rules(scenario);
  const pasted = usePastedText();
  const saved = useSavedMembers();
  const [picked, setPicked] = useKept("team", 0);
  const [most, setMost] = useKept("most", pageSize);

  const { imported, members, refusal } = readText(pasted.text, rules);
  const teams = useMemo(() => teamsOf(members), [members]);
  const [shown = 0] = teams.has(picked) ? [picked] : teams.keys();
  const team = teams.get(shown) ?? [];
  const compared = team.length > 0 ? team : saved;

  function pick(number: number): void {
    setPicked(number);
    setMost(pageSize);
  }

  const foe = link.profile(scenario, "b") as PokemonProfile;
  const heading = team[0]?.set.team;
  const mistakes = imported.problems.length + imported.unlisted;
  const { offer, follow } = useTeamFormat(
    rules,
    imported.formats.find((each) => each.team === shown || team.length === 0),
  );
  const keeping = (
    <>
      <ExportPanel {...{ kit, members, team }} />
      <SavedPanel kit={kit} />
    </>
  );
  return (
    <TeamView
      {...{ kit, most }}
      title={team.length > 0 ? heading?.name || "Team" : "Saved"}
      members={compared}
      foeFacts={factsOf(foe)}
      heading={
        <>
          {mistakes > 0 && (
            <p class="problem">{plural(mistakes, "mistake")} in the text; a set with one is left out.</p>
          )}
          {teams.size > 1 && <TeamPicker {...{ teams, shown }} onPick={pick} />}
          {offer}
        </>
      }
      source={
        <>
          {compared.length === 0 && offer}
          <TextPanel
            {...{ pasted, imported, refusal }}
            foe={foe.name}
            onArrive={(text) => follow(readText(text, rules).imported.formats.find((each) => each.team <= 1))}
          />
        </>
      }
    >
      {team.length > 0 && (
        <ul aria-label="Sets" class="sets">
          {team.slice(0, most).map((member) => (
            <SetCard key={member.id} {...{ kit, member }} />
          ))}
        </ul>
      )}
      {compared.length > most && (
        <button type="button" class="more" onClick={() => setMost(most * 2)}>
          Compare more ({compared.length - most} left)
        </button>
      )}
      {compared.length > 0 ? keeping : <Fold title="Copy, save or import monsters">{keeping}</Fold>}
    </TeamView>
  );
}

export const SetsView: FunctionComponent<{ kit: PokemonKit }> = styledWith(css)(Sets);
