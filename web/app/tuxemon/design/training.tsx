import type { JSX } from "preact";
import { formatNumber, formatSigned } from "../../../lib/format.js";
import type { DesignMonster, LightDesignRules } from "../../../lib/tuxemon/design/types.js";
import { statNames } from "../../../lib/tuxemon/vocabulary.js";
import type { Scenario } from "../../../link/scenario.js";
import { itemGain, levelForWanted, trainers } from "../../../link/tuxemon/design.js";
import { foesOf } from "../../../link/tuxemon/shared.js";
import { choices, InputField, SelectField } from "../../controls/fields.js";
import { Layout, Notes, Panel } from "../../controls/panels.js";
import { StatGrid } from "../../controls/stat-grid.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { MonsterCard } from "../../views/monster-card.js";
import { FoeList } from "../foe-list.js";
import { TrainersPanel } from "../trainers-panel.js";
import { ApplyButton, CapMeters, pointsText, settingPoints } from "../training-parts.js";
import type { DesignKit } from "./kit.js";

interface Props {
  kit: DesignKit;
}

function useTraining<T>(
  kit: DesignKit,
  ask: (scenario: Scenario, rules: LightDesignRules, monster: DesignMonster) => T,
): T {
  return useAnswer((scenario) => ask(scenario, kit.link.rules(scenario), kit.link.monster(scenario, "a")));
}

function BattlePanel({ kit }: Props): JSX.Element {
  const { scenario } = useScenario();
  const gain = useTraining(kit, (valid, rules, monster) => rules.afterBattle({ monster, opponents: foesOf(valid) }));
  const gained = pointsText(gain.gained, formatSigned);
  const lost = pointsText(gain.lostToCaps, String);
  return (
    <Panel title="After a battle">
      <FoeList dex={kit.link.rules(scenario).dex} />
      <p class="verdict">
        {gained ? `Earns ${gained}.` : "Earns nothing."} {lost && `The caps stop ${lost}.`}
      </p>
      <ApplyButton label="Apply battle" changes={gained ? settingPoints("a.experience", gain.experience) : undefined} />
    </Panel>
  );
}

function ItemPanel({ kit }: Props): JSX.Element {
  const { scenario } = useScenario();
  const gain = useTraining(kit, itemGain);
  const lost = pointsText(gain.lost, String);
  // A new seed, so that the next item draws afresh.
  const changes = {
    ...settingPoints("a.experience", gain.experience),
    "item.seed": String((Number(scenario["item.seed"]) + 1) % 2 ** 32),
  };
  return (
    <Panel title="With an item">
      <div class="fields">
        <SelectField name="item.stat" label="Stat" owner="Item" options={choices(statNames)} />
        <InputField name="item.amount" label="Points" owner="Item" />
        <InputField name="item.seed" label="Random seed" />
      </div>
      <p class="verdict">
        {gain.gained > 0 ? `Gains ${gain.gained}.` : "Gains nothing: there is no room."}{" "}
        {lost && `With this seed it first loses ${lost}.`}
      </p>
      {lost && <p class="hint">On average it loses {pointsText(gain.expectedLoss, formatNumber)}.</p>}
      <ApplyButton label="Apply item" changes={gain.gained > 0 ? changes : undefined} />
    </Panel>
  );
}

function SpreadPanel({ kit }: { kit: DesignKit }): JSX.Element {
  const level = useTraining(kit, levelForWanted);
  return (
    <Panel title="When does a spread fit?">
      <StatGrid name="want" label="Wanted Experience" statNames={statNames} />
      <p class="verdict">{level ? `It fits from level ${level}.` : "It passes a cap even at level 100."}</p>
    </Panel>
  );
}

export function DesignTraining({ kit }: { kit: DesignKit }): JSX.Element {
  const profile = useTraining(kit, (_, rules, monster) => rules.profile(monster));
  const found = useTraining(kit, trainers);
  return (
    <Layout
      answer={
        <CapMeters
          title={`${profile.name} at level ${profile.level}`}
          noun="Experience"
          points={profile.experience}
          caps={profile.caps}
        />
      }
      notes={<Notes notes={profile.notes} />}
      left={<MonsterCard kit={kit} side="a" detailsTitle="Tastes, Experience" />}
      right={
        <>
          <BattlePanel kit={kit} />
          <ItemPanel kit={kit} />
        </>
      }
    >
      <SpreadPanel kit={kit} />
      <TrainersPanel found={found} />
    </Layout>
  );
}
