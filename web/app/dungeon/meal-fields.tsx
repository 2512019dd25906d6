import type { JSX } from "preact";
import { foodNames, matchNames, slugsOf } from "../../lib/dungeon/vocabulary.js";
import { nameKey } from "../../lib/names.js";
import type { DungeonLink } from "../../link/dungeon/format.js";
import { type MealText, readMeal, writeMeal } from "../../link/dungeon/legs.js";
import { choices, LabelledControl, Select } from "../controls/fields.js";
import { useScenario } from "../session/use-scenario.js";
import { lacksFood } from "./game-facts.js";
import { Ask, CellField } from "./parts.js";

interface Props {
  link: DungeonLink;
  owner: string;
  cells: readonly string[];
  onChange(cells: string[]): void;
}

export function MealFields({ link, owner, cells, onChange }: Props): JSX.Element {
  const meal = readMeal(cells);
  const food = slugsOf(foodNames).find((slug) => nameKey(slug) === nameKey(meal.food)) ?? "own";
  const isUnknown = lacksFood(link, useScenario().text("game"), food);
  const change = (part: Partial<MealText>): void => onChange(writeMeal({ ...meal, ...part }));
  const pickFood = (slug = "apple"): void => onChange(slug === "gummi" ? [slug, "neutral"] : [slug]);

  const match = (label: string, index: number): JSX.Element => (
    <LabelledControl {...{ label, owner }}>
      {(control) => (
        <Select
          {...control}
          options={choices(matchNames)}
          none={index === 1 ? "None" : undefined}
          value={meal.matches[index] ?? ""}
          onPick={(slug) => {
            const matches = [0, 1].flatMap((each) => (each === index ? slug : meal.matches[each]) ?? []);
            change({ matches });
          }}
        />
      )}
    </LabelledControl>
  );
  const question =
    isUnknown && food !== "own"
      ? "No source gives this food’s figures in this game. What does it do in yours?"
      : "Your own figures for this food.";

  return (
    <>
      <LabelledControl label="Food" owner={owner}>
        {(control) => <Select {...control} options={choices(foodNames)} value={food} onPick={pickFood} />}
      </LabelledControl>
      {food === "gummi" && !isUnknown && (
        <div class="pair">
          {match("On the first type", 0)}
          {match("On the second type", 1)}
        </div>
      )}
      {(isUnknown || meal.restores || meal.raises) && (
        <Ask question={question}>
          <CellField
            label="Belly restored"
            owner={owner}
            keypad="decimal"
            value={meal.restores}
            onChange={(restores) => change({ restores })}
          />
          <CellField
            label="Size gained if full"
            owner={owner}
            placeholder={isUnknown ? "0" : undefined}
            value={meal.raises}
            onChange={(raises) => change({ raises })}
          />
        </Ask>
      )}
    </>
  );
}
