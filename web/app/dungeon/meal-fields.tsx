import type { JSX } from "preact";
import { foodNames, matchNames, slugsOf } from "../../lib/dungeon/vocabulary.js";
import { nameKey } from "../../lib/names.js";
import type { DungeonLink } from "../../link/dungeon/format.js";
import type { MealText } from "../../link/dungeon/legs.js";
import { keyOfField } from "../../link/format.js";
import { choices, InputField, LabelledControl, Select } from "../controls/fields.js";
import { useScenario } from "../session/use-scenario.js";
import { cellOf, type Part } from "./cells.js";
import { lacksFood } from "./game-facts.js";
import { Ask } from "./parts.js";

interface Props {
  link: DungeonLink;
  owner: string;
  part: Part<MealText>;
}

export function MealFields({ link, owner, part }: Props): JSX.Element {
  const { text, edit } = useScenario();
  const { shown, valid: meal } = part;
  const food = slugsOf(foodNames).find((slug) => nameKey(slug) === nameKey(meal.food)) ?? "own";
  const isUnknown = lacksFood(link, text("game"), food);
  const change = (changed: Partial<MealText>): void =>
    edit({ [keyOfField(part.name)]: part.listWith({ ...meal, ...changed }) });
  const pickFood = (slug = "apple"): void =>
    change({ food: slug, matches: slug === "gummi" ? ["neutral"] : [], restores: "", raises: "" });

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
      {(isUnknown || meal.restores || meal.raises || shown.restores || shown.raises) && (
        <Ask question={question}>
          <InputField {...cellOf(part, "restores")} label="Belly restored" owner={owner} takes="decimal" />
          <InputField
            {...cellOf(part, "raises")}
            label="Size gained if full"
            owner={owner}
            placeholder={isUnknown ? "0" : undefined}
          />
        </Ask>
      )}
    </>
  );
}
