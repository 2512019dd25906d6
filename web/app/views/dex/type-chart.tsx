import type { JSX } from "preact";
import { formatNumber } from "../../../lib/format.js";
import { useAnswer } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";

const toneOf = (factor: number): string | undefined => (factor > 1 ? "good" : factor < 1 ? "bad" : undefined);

export function TypeChart({ kit }: { kit: Kit }): JSX.Element {
  const rows = useAnswer((scenario) => {
    const { dex, effectiveness } = kit.link.rules(scenario);
    const types = dex.types.all;
    return types.map((type) => ({ ...type, factors: types.map(({ slug }) => effectiveness([type.slug], [slug])) }));
  });
  return (
    <table class="matrix">
      <caption>The row attacks the column. An empty cell is ×1.</caption>
      <thead>
        <tr>
          <td />
          {rows.map(({ slug, name }) => (
            <th key={slug} scope="col" data-type={slug}>
              <span>{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ slug, name, factors }) => (
          <tr key={slug}>
            <th scope="row" data-type={slug}>
              {name}
            </th>
            {factors.map((factor, index) => (
              <td key={rows[index]?.slug} data-tone={toneOf(factor)}>
                {factor === 1 ? <span class="unseen">1</span> : factor === 0.5 ? "½" : formatNumber(factor)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
