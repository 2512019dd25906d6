import type { JSX } from "preact";
import { formatNumber } from "../../../lib/format.js";
import { ChartFrame } from "./frame.js";

export interface Series {
  name: string;
  values: readonly number[];
}

interface Props {
  label: string;
  series: readonly Series[];
  /** Names the point at an index: "Level 20". */
  at(index: number): string;
  start: number;
  format?(value: number): string;
  /** The top of the scale; the greatest value if absent. */
  top?: number;
}

export function LineChart({ label, series, at, start, format = formatNumber, ...scale }: Props): JSX.Element {
  const count = Math.max(...series.map(({ values }) => values.length));
  const top = scale.top ?? (Math.max(...series.flatMap(({ values }) => values)) || 1);
  const points = (values: readonly number[]): string =>
    values.map((value, index) => `${(index / Math.max(1, count - 1)) * 100},${100 - (value / top) * 100}`).join(" ");
  const readout = (index: number): string => {
    const known = series.filter(({ values }) => index < values.length);
    return `${at(index)}: ${known.map(({ name, values }) => `${name} ${format(values[index] ?? 0)}`).join(" · ")}`;
  };
  const legend = series.length > 1 && (
    <p class="legend">
      {series.map(({ name }, index) => (
        <span key={name} data-series={index}>
          {name}
        </span>
      ))}
    </p>
  );
  return (
    <ChartFrame {...{ label, count, start, readout, legend }} top={format(top)} ends={[at(0), at(count - 1)]}>
      {series.map(({ name, values }, index) => (
        <polyline key={name} data-series={index} points={points(values)} />
      ))}
    </ChartFrame>
  );
}
