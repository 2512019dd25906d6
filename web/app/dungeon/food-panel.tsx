import type { JSX } from "preact";
import type { FoodResult } from "../../lib/dungeon/types.js";
import { formatBelly, formatCount } from "../../lib/dungeon/words.js";
import type { DungeonLink } from "../../link/dungeon/format.js";
import { cellsOf, joinCells, type MealText, readMeal, writeMeal } from "../../link/dungeon/legs.js";
import { orMissing } from "../../link/dungeon/missing-figure.js";
import { InputField } from "../controls/fields.js";
import { Panel } from "../controls/panels.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import { MealFields } from "./meal-fields.js";
import { ComparedNotes } from "./parts.js";

function Needed({ result: { meals, cost } }: { result: FoodResult }): JSX.Element {
  return (
    <p class="answer-figure">
      {meals === null ? (
        <span class="verdict">This food cannot keep up.</span>
      ) : (
        <span>
          <strong>{formatCount(meals)}</strong> to bring
        </span>
      )}{" "}
      <span>the walk takes {formatBelly(cost)} Belly</span>
    </p>
  );
}

export function FoodPanel({ link }: { link: DungeonLink }): JSX.Element {
  const { scenario, text, problems } = useScenario();
  const { result } = useAnswer((scenario) => orMissing(() => link.food(scenario)));
  const meal = {
    name: "food.0",
    shown: readMeal(cellsOf(text("food"))),
    valid: readMeal(cellsOf(scenario.food ?? "")),
    listWith: (changed: MealText) => joinCells(writeMeal(changed)),
  };
  return (
    <Panel title="Food for a long walk">
      <div class="food-needed" aria-live="polite" data-stale={problems.size > 0}>
        {result ? <Needed result={result} /> : <p class="hint">Say below how much this food restores.</p>}
      </div>
      <div class="pair">
        <InputField name="steps" label="Steps" />
        <MealFields link={link} owner="Long walk" part={meal} />
      </div>
      {result && <ComparedNotes result={result} />}
    </Panel>
  );
}
