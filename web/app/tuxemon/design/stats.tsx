import type { JSX } from "preact";
import { titleCase } from "../../../lib/names.js";
import { statNames, stats } from "../../../lib/tuxemon/vocabulary.js";
import { Panel } from "../../controls/panels.js";
import { useAnswer } from "../../session/use-scenario.js";
import { Breakdown } from "../../views/stats/breakdown.js";
import { StatsView } from "../../views/stats/view.js";
import { FoodTable } from "../food-table.js";
import { type DesignKit, TasteScopeField } from "./kit.js";

export function DesignStats({ kit }: { kit: DesignKit }): JSX.Element {
  const { profile, foods, hasTastes } = useAnswer((scenario) => {
    const [rules, monster] = [kit.link.rules(scenario), kit.link.monster(scenario, "a")];
    return { profile: rules.profile(monster), foods: rules.foods(monster), hasTastes: monster.warm || monster.cold };
  });
  const isStepped = stats.some((stat) => profile.steppedStats[stat] !== profile.stats[stat]);
  const rows = [
    { label: "Body stars", values: profile.stars },
    { label: "Sub-element", values: profile.subElement },
    { label: "Species Stat", values: profile.speciesStats, isResult: true },
    { label: "Experience", values: profile.experience },
    { label: "Its cap", values: profile.caps.perStat },
    { label: "Taste", values: profile.tasteFactors },
    { label: "Final stat", values: profile.stats, isResult: true },
    ...(isStepped ? [{ label: "With steps", values: profile.steppedStats }] : []),
  ];
  const breakdown = (
    <Panel title={`Where ${profile.name}’s stats come from`}>
      <Breakdown statNames={statNames} rows={rows} />
      <p class="hint">
        Species Stat = (stars + sub-element + 1) × 20 × {profile.lifeStageFactor}, for the {profile.lifeStage} life
        stage. Experience is capped at {profile.caps.total} in all.
      </p>
      <TasteScopeField />
    </Panel>
  );
  const food = (
    <Panel title={`What ${profile.name} thinks of each food`}>
      <FoodTable
        foods={foods}
        caption={
          hasTastes
            ? "By the food’s warm and cold taste."
            : "Without tastes, every food is average. Set them on your monster’s card."
        }
        rating={({ preference }) => titleCase(preference)}
      />
    </Panel>
  );
  return <StatsView kit={kit} before={breakdown} after={food} detailsTitle="Steps, tastes, Experience" />;
}
