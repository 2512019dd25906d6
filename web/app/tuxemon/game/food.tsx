import type { JSX } from "preact";
import { formatSigned } from "../../../lib/format.js";
import { listOf } from "../../../lib/names.js";
import type { GameFood } from "../../../lib/tuxemon/game/training-types.js";
import { Notes, Panel } from "../../controls/panels.js";
import { useAnswer } from "../../session/use-scenario.js";
import { FoodTable } from "../food-table.js";
import type { GameKit } from "./kit.js";

function bestDishes(foods: readonly GameFood[]): string {
  const dishes = foods.filter(({ dish }) => dish);
  const most = Math.max(...dishes.map(({ bondChange }) => bondChange));
  const best = dishes.filter(({ bondChange }) => bondChange === most);
  if (most <= 0) return "No dish raises its bond.";
  const names = best.map(({ dish }) => String(dish));
  return `${listOf(names, "or")} takes its bond to ${best[0]?.bond}.`;
}

export function FoodPanel({ kit }: { kit: GameKit }): JSX.Element {
  const { name, foods, hasTastes } = useAnswer((scenario) => {
    const [rules, monster] = [kit.link.rules(scenario), kit.link.monster(scenario, "a")];
    return { name: rules.profile(monster).name, foods: rules.foods(monster), hasTastes: monster.warm || monster.cold };
  });
  return (
    <Panel title={`What food does for ${name}’s bond`}>
      <p class="verdict">{hasTastes ? bestDishes(foods) : "Without tastes, no dish changes its bond."}</p>
      <FoodTable
        foods={foods}
        caption="The change in bond, by the dish’s warm and cold taste."
        rating={({ bondChange }) => (bondChange === 0 ? "0" : formatSigned(bondChange))}
      />
      <Notes notes={foods.flatMap(({ notes }) => notes)} />
    </Panel>
  );
}
