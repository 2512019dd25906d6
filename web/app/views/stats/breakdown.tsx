import type { JSX } from "preact";
import { formatNumber } from "../../../lib/format.js";
import { shortStatName } from "../../controls/stat-grid.js";

interface Props {
  statNames: Readonly<Record<string, string>>;
  rows: readonly { label: string; values: Readonly<Record<string, number | string>>; isResult?: boolean }[];
}

/** How six stats come about, one factor to a row. */
export function Breakdown({ statNames, rows }: Props): JSX.Element {
  const shown = (value: number | string = ""): string => (typeof value === "number" ? formatNumber(value) : value);
  return (
    <table class="table breakdown">
      <thead>
        <tr>
          <td />
          {Object.values(statNames).map((name) => (
            <th key={name} scope="col" class="number" aria-label={name}>
              {shortStatName(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, values, isResult }) => (
          <tr key={label} data-result={isResult}>
            <th scope="row">{label}</th>
            {Object.keys(statNames).map((stat) => (
              <td key={stat} class="number">
                {shown(values[stat])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
