import type { JSX } from "preact";
import { plural } from "../../../lib/format.js";
import { exportSets } from "../../../lib/pokemon/sets/export.js";
import type { PokemonSet } from "../../../lib/pokemon/sets/types.js";
import { withDefaults } from "../../../link/format.js";
import { type Side, sides } from "../../../link/monster.js";
import { lowered, owners } from "../../../link/words.js";
import { CopyButton } from "../../parts/copy-button.js";
import { memberOn } from "../../saved/members.js";
import { useScenario } from "../../session/use-scenario.js";
import type { PokemonKit } from "../kit.js";
import type { SetMember } from "./teams.js";

interface Props {
  kit: PokemonKit;
  /** Of the whole text, and of the team in sight. */
  members: SetMember[];
  team: SetMember[];
}

export function ExportPanel({ kit: { link }, members, team }: Props): JSX.Element {
  const scenario = withDefaults(link, useScenario().whole);
  const rules = link.rules(scenario);
  const named = sides.filter((side) => typeof link.monster(scenario, side).species === "string");

  /** With its default ability and moves spelled out, and with the nickname and extras of the set that it came from. */
  function setOn(side: Side): PokemonSet {
    const monster = link.monster(scenario, side);
    const { ability, moves } = rules.profile(monster);
    const sent = memberOn(scenario, side);
    const from = members.find(
      (each) => each.home === sent?.home && each.id === sent.id && each.monster.species === monster.species,
    );
    return { monster: { ...monster, ability, moves }, nickname: from?.set.nickname, extras: from?.set.extras };
  }

  const labelOf = (side: Side): string => `Copy ${lowered(owners[side])} ${link.profile(scenario, side).name}`;
  const sets = team.map(({ set }) => set);
  const hasTeam = team.length > 0;
  return (
    <section class={hasTeam ? "card" : "saving"} aria-label="Export as Showdown text">
      {hasTeam && <h2>Export as Showdown text</h2>}
      <div class="buttons">
        {hasTeam && (
          <CopyButton label={`Copy team: ${plural(team.length, "set")}`} text={() => exportSets(sets, rules)} />
        )}
        {hasTeam && <CopyButton label="Copy it packed" text={() => exportSets(sets, rules, { packed: true })} />}
        {named.map((side) => (
          <CopyButton key={side} label={labelOf(side)} text={() => exportSets([setOn(side)], rules)} />
        ))}
      </div>
      {hasTeam && (
        <p class="hint">
          Set text has no place for current HP, status, stages or pinned stats
          {named.length < sides.length && ", nor for a custom species"}.
        </p>
      )}
    </section>
  );
}
