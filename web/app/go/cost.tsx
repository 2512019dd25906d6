import type { JSX } from "preact";
import type { GoPrice } from "../../lib/go/standing-types.js";
import type { GoCost } from "../../lib/go/types.js";
import { formatCount } from "../../lib/go/words.js";
import { Notes } from "../controls/panels.js";
import { Switches } from "../controls/switches.js";
import { priceSwitches } from "./fields.js";

export function CostFigures({ cost }: { cost: GoPrice }): JSX.Element {
  const costs = { Stardust: cost.stardust, Candy: cost.candy, "XL candy": cost.xlCandy };
  return (
    <dl class="go-costs">
      {Object.entries(costs).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{formatCount(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A price of powering up, with the switches that change it. */
export function Cost({ cost }: { cost: Omit<GoCost, "remarks"> }): JSX.Element {
  return (
    <>
      <CostFigures cost={cost} />
      <Switches label="What changes the price" switches={priceSwitches} />
      <Notes notes={cost.notes} />
    </>
  );
}
