import type { JSX } from "preact";
import type { Step } from "../../../lib/battle.js";
import { formatNumber } from "../../../lib/format.js";
import { Fold } from "../../parts/panels.js";

export function Working({ formula, steps }: { formula: string; steps: readonly Step[] }): JSX.Element {
  return (
    <Fold title="Show the working">
      <p class="formula">{formula}</p>
      <dl class="steps">
        {steps.map(({ name, value, detail }, index) => (
          <div key={index}>
            <dt>
              {name} {detail && <span class="hint">{detail}</span>}
            </dt>
            <dd>{formatNumber(value, 4)}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
