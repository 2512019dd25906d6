import type { JSX } from "preact";
import { statNames, stats } from "../../../lib/tuxemon/vocabulary.js";
import { Panel } from "../../controls/panels.js";
import { useAnswer } from "../../session/use-scenario.js";
import { Breakdown } from "../../views/stats/breakdown.js";
import { StatsView } from "../../views/stats/view.js";
import { FoodPanel } from "./food.js";
import type { GameKit } from "./kit.js";

export function GameStats({ kit }: { kit: GameKit }): JSX.Element {
  const profile = useAnswer((scenario) => kit.link.rules(scenario).profile(kit.link.monster(scenario, "a")));
  const hasCustom = stats.some((stat) => profile.custom[stat] !== 0);
  const isChanged = stats.some((stat) => profile.battleStats[stat] !== profile.stats[stat]);
  const rows = [
    { label: "Shape", values: profile.shape },
    { label: "× (Lv + 7)", values: profile.fromShape },
    { label: "+ IV", values: profile.ivs },
    { label: "+ training", values: profile.fromTraining },
    ...(hasCustom ? [{ label: "+ custom", values: profile.custom }] : []),
    { label: "× cold", values: profile.coldFactors },
    { label: "× warm", values: profile.warmFactors },
    { label: "Final stat", values: profile.stats, isResult: true },
    ...(isChanged ? [{ label: "In battle", values: profile.battleStats }] : []),
  ];
  const breakdown = (
    <Panel title={`Where ${profile.name}’s stats come from`}>
      <Breakdown statNames={statNames} rows={rows} />
      <p class="hint">
        Training adds its points × level / 100, rounded down. Each taste rounds, cold first. Just after an evolution the
        game shows other figures, until the next level-up or reload.
      </p>
    </Panel>
  );
  return <StatsView kit={kit} before={breakdown} after={<FoodPanel kit={kit} />} />;
}
