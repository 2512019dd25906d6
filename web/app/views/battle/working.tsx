import type { JSX } from "preact";
import type { AttackResult } from "../../../lib/battle.js";
import { formatNumber } from "../../../lib/format.js";
import { Fold } from "../../controls/panels.js";

type Props = { result: Pick<AttackResult, "formula" | "steps"> };

/** A component of its own, so that the steps are not worked out until the fold opens. */
function Steps({ result: { formula, steps } }: Props): JSX.Element {
  return (
    <>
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
    </>
  );
}

export function Working({ result }: Props): JSX.Element {
  return (
    <Fold title="Show the working">
      <Steps result={result} />
    </Fold>
  );
}
