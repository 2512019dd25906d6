import type { ComponentChildren, JSX } from "preact";
import { policyNames } from "../../../lib/go/matchup-vocabulary.js";
import type { GoMonster, GoTriple } from "../../../lib/go/types.js";
import { stats } from "../../../lib/go/vocabulary.js";
import { formatIvs } from "../../../lib/go/words.js";
import { isFitted } from "../../../link/go/arena.js";
import type { League } from "../../../link/go/arena-questions.js";
import type { Side } from "../../../link/monster.js";
import type { Changes } from "../../../link/scenario.js";
import { owners } from "../../../link/words.js";
import { choices, SelectField } from "../../controls/fields.js";
import { Panel } from "../../controls/panels.js";
import { Switches, Toggle } from "../../controls/switches.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { MonsterCard, shadowSwitch, type ViewProps } from "../fields.js";
import { LeagueField } from "../league-field.js";
import { MovesField } from "../moves-field.js";

export const policyChoices = choices(policyNames);

export const ivChanges = (group: string, ivs?: GoTriple): Changes =>
  Object.fromEntries(stats.map((stat) => [`${group}.ivs.${stat}`, ivs && String(ivs[stat])]));

export function LeaguePanel({ link }: ViewProps): JSX.Element {
  const { whole, edit } = useScenario();
  return (
    <Panel title="League">
      <LeagueField link={link} />
      <div class="switches">
        <Toggle
          name="levels"
          label="Fit levels to the cap"
          isOn={isFitted(whole)}
          onChange={(isOn) => edit({ levels: isOn ? "league" : "own" })}
        />
      </div>
    </Panel>
  );
}

interface EntrantProps extends ViewProps {
  side: Side;
  monster: GoMonster;
  league: League;
  children?: ComponentChildren;
}

export function EntrantCard({ link, side, monster, league, children }: EntrantProps): JSX.Element {
  const { edit } = useScenario();
  const { level, ivs, stats: figures } = link.rules.profile(monster);
  const { cpCap, levelCap } = league;
  const { rank, best } = useAnswer(() => link.rules.rank({ species: monster.species, ivs, cpCap, levelCap, top: 1 }));
  const better = rank === 1 ? undefined : best[0]?.ivs;
  return (
    <MonsterCard {...{ link, side }}>
      <p class="arena-level">
        <span>
          Level <strong>{level}</strong> · <strong>{figures.cp}</strong> CP · {figures.hp} HP
        </span>
        {better && (
          <button type="button" class="link" onClick={() => edit(ivChanges(side, better))}>
            Use rank 1, {formatIvs(better)}
          </button>
        )}
      </p>
      <MovesField {...{ link, side }} use="trainer">
        <SelectField name={`policy.${side}`} label="Plays" owner={owners[side]} options={policyChoices} />
      </MovesField>
      <Switches label={`${owners[side]} state`} switches={[shadowSwitch(side)]} />
      {children}
    </MonsterCard>
  );
}
