import type { JSX } from "preact";
import { titleCase } from "../../lib/names.js";
import type { Food, Preference } from "../../lib/tuxemon/types.js";

const tones: Record<Preference, string | undefined> = {
  great: "good",
  good: "good",
  average: undefined,
  bad: "bad",
  terrible: "bad",
};

interface Props<Rated extends Food> {
  foods: readonly Rated[];
  caption: string;
  rating(food: Rated): string;
}

/** Every pairing of a warm and a cold taste, rated for one eater. */
export function FoodTable<Rated extends Food>({ foods, caption, rating }: Props<Rated>): JSX.Element {
  const distinct = (kind: "warm" | "cold"): string[] => [...new Set(foods.map((food) => food[kind]))];
  return (
    <table class="matrix foods">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <td />
          {distinct("cold").map((cold) => (
            <th key={cold} scope="col">
              {titleCase(cold)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {distinct("warm").map((warm) => (
          <tr key={warm}>
            <th scope="row">{titleCase(warm)}</th>
            {foods
              .filter((food) => food.warm === warm)
              .map((food) => (
                <td
                  key={food.cold}
                  title={food.dish ?? undefined}
                  data-tone={tones[food.preference]}
                  data-strong={/great|terrible/.test(food.preference)}
                >
                  {rating(food)}
                  <small class="wide">{food.dish}</small>
                </td>
              ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
