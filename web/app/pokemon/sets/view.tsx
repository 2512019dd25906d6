import type { FunctionComponent, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { plural } from "../../../lib/format.js";
import { InputError } from "../../../lib/input-error.js";
import { generationOfTeam } from "../../../lib/pokemon/sets/heading.js";
import { importSets } from "../../../lib/pokemon/sets/import.js";
import type { ImportedSets } from "../../../lib/pokemon/sets/types.js";
import type { PokemonRules } from "../../../lib/pokemon/types.js";
import { generations } from "../../../lib/pokemon/vocabulary.js";
import { Layout, Notes } from "../../controls/panels.js";
import { styledWith } from "../../parts/styled.js";
import { matchupOf, notesOnMoves } from "../../saved/matchup.js";
import { MatchupList, Verdict } from "../../saved/matchup-list.js";
import { SavedPanel } from "../../saved/panel.js";
import { useScenario } from "../../session/use-scenario.js";
import { MonsterCard } from "../../views/monster-card.js";
import type { PokemonKit } from "../kit.js";
import { ExportPanel } from "./export-panel.js";
import { usePastedText } from "./pasted-text.js";
import { SetCard } from "./set-card.js";
import css from "./sets.css?inline";
import { TeamPicker, teamsOf } from "./team-picker.js";
import { TextPanel } from "./text-panel.js";

/** Each is worked out again on every edit of the text or the foe. */
const pageSize = 12;

/** Outside the view, so that it outlasts a visit to a battle. */
let lastPicked = 0;

function read(text: string, rules: PokemonRules): { imported: ImportedSets; refusal?: string } {
  try {
    return { imported: importSets(text, rules) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { imported: { sets: [], problems: [], unlisted: 0 }, refusal: `The text ${error.problem}.` };
  }
}

function Sets({ kit }: { kit: PokemonKit }): JSX.Element {
  const { link } = kit;
  const { scenario, edit } = useScenario();
  const rules = link.rules(scenario);
  const pasted = usePastedText();
  const [picked, setPicked] = useState(lastPicked);
  const [most, setMost] = useState(pageSize);

  const { imported, refusal } = useMemo(() => read(pasted.text, rules), [pasted.text, rules]);
  const teams = useMemo(() => teamsOf(imported.sets), [imported]);
  const [shown = 0] = teams.has(picked) ? [picked] : teams.keys();
  const team = useMemo(() => teams.get(shown) ?? [], [teams, shown]);
  const matchups = useMemo(
    () =>
      team
        .slice(0, most)
        .map(({ nickname, monster }) =>
          matchupOf(link, scenario, nickname ?? rules.dex.species.nameOf(monster.species), monster),
        ),
    [team, most, scenario, link, rules],
  );

  function pick(number: number): void {
    lastPicked = number;
    setPicked(number);
    setMost(pageSize);
  }

  const foe = rules.profile(link.monster(scenario, "b")).name;
  const mistakes = imported.problems.length + imported.unlisted;
  const writtenFor = generations.find((each) => each === generationOfTeam(team[0]?.team));
  const canSwitch = rules.name === "pokemon" && writtenFor && writtenFor !== rules.dex.generation;
  return (
    <Layout
      answer={
        <>
          {team.length > 0 ? <Verdict {...{ matchups, foe }} /> : <h2>Paste a team to see it against {foe}</h2>}
          {mistakes > 0 && (
            <p class="problem">{plural(mistakes, "mistake")} in the text; a set with one is left out.</p>
          )}
        </>
      }
      notes={
        <>
          {teams.size > 1 && <TeamPicker {...{ teams, shown }} onPick={pick} />}
          {canSwitch && (
            <Notes notes={[`This team is for generation ${writtenFor}.`]}>
              <button type="button" class="link" onClick={() => edit({ generation: String(writtenFor) })}>
                Switch to it
              </button>
            </Notes>
          )}
          {team.length > 0 && <MatchupList title={team[0]?.team?.name || "Team"} rows={matchups} />}
          <Notes
            notes={[
              ...(team.length > most ? [`Only the first ${most} of ${team.length} are compared.`] : []),
              ...matchups.flatMap(notesOnMoves),
            ]}
          />
        </>
      }
      left={
        <>
          <TextPanel {...{ pasted, imported, refusal }} />
          <MonsterCard kit={kit} side="b" />
        </>
      }
    >
      {team.length > 0 && (
        <ul aria-label="Sets" class="sets">
          {team.slice(0, most).map((set, index) => (
            <SetCard key={index} {...{ kit, set }} />
          ))}
        </ul>
      )}
      {team.length > most && (
        <button type="button" class="more" onClick={() => setMost(most * 2)}>
          Show more ({team.length - most} left)
        </button>
      )}
      <ExportPanel {...{ kit, team }} />
      <SavedPanel link={link} />
    </Layout>
  );
}

export const SetsView: FunctionComponent<{ kit: PokemonKit }> = styledWith(css)(Sets);
