import type { JSX } from "preact";
import type { GoCost } from "../../lib/go/types.js";
import { formatCount } from "../../lib/go/words.js";
import { Notes } from "../controls/panels.js";
import { Switches } from "../controls/switches.js";
import { priceSwitches } from "./fields.js";

/** A price of powering up, with the switches that change it. */
export function Cost({ cost }: { cost: Omit<GoCost, "remarks"> }): JSX.Element {
  const costs = { Stardust: cost.stardust, Candy: cost.candy, "XL candy": cost.xlCandy };
  return (
    <>
      <dl class="go-costs">
        {Object.entries(costs).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      <Switches label="What changes the price" switches={priceSwitches} />
      <Notes notes={cost.notes} />
    </>
  );
}
