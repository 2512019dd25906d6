import type { JSX } from "preact";
import { plural } from "../../../lib/format.js";
import { exportSets } from "../../../lib/pokemon/sets/export.js";
import type { ImportedSet, PokemonSet } from "../../../lib/pokemon/sets/types.js";
import { type Side, sides } from "../../../link/monster.js";
import { sideNames } from "../../../link/words.js";
import { Panel } from "../../controls/panels.js";
import { CopyButton } from "../../parts/copy-button.js";
import { isInLink } from "../../saved/use-buttons.js";
import { useScenario } from "../../session/use-scenario.js";
import type { PokemonKit } from "../kit.js";

export function ExportPanel({ kit: { link }, team }: { kit: PokemonKit; team: ImportedSet[] }): JSX.Element {
  const { scenario, problems } = useScenario();
  const rules = link.rules(scenario);
  const named = sides.filter((side) => typeof link.monster(scenario, side).species === "string");

  /** With its default ability and moves spelled out, and with the nickname and extras of the set that it came from. */
  function setOn(side: Side): PokemonSet {
    const monster = link.monster(scenario, side);
    const { ability, moves } = rules.profile(monster);
    const { nickname, extras } = team.find((set) => isInLink(link, scenario, side, set.monster)) ?? {};
    return { monster: { ...monster, ability, moves }, nickname, extras };
  }

  const labelOf = (side: Side): string =>
    `Copy ${sideNames[side]}: ${rules.profile(link.monster(scenario, side)).name}`;
  // Showdown's box for one team takes no heading.
  const teamText = (): string =>
    exportSets(
      team.map((set) => ({ ...set, team: undefined })),
      rules,
    );
  return (
    <Panel title="Export as Showdown text">
      <div class="buttons">
        {team.length > 0 && <CopyButton label={`Copy team: ${plural(team.length, "set")}`} text={teamText} />}
        {problems.size === 0 &&
          named.map((side) => (
            <CopyButton key={side} label={labelOf(side)} text={() => exportSets([setOn(side)], rules)} />
          ))}
      </div>
      <p class="hint">
        Set text has no place for current HP, status, stages or pinned stats
        {named.length < sides.length && ", nor for a custom species"}.
      </p>
    </Panel>
  );
}
