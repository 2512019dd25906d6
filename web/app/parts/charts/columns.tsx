import type { ComponentChildren, JSX } from "preact";
import { formatChance } from "../../../lib/format.js";
import type { Tone } from "../bar.js";
import { ChartFrame } from "./frame.js";

export interface ChanceColumn {
  label: string;
  chance: number;
  tone?: Tone;
}

interface Props {
  label: string;
  columns: readonly ChanceColumn[];
  ends: [string, string];
  legend?: ComponentChildren;
}

export function ChanceChart({ label, columns, ends, legend }: Props): JSX.Element {
  const chances = columns.map(({ chance }) => chance);
  const top = Math.max(...chances);
  const slot = 100 / columns.length;
  const width = Math.min(slot * 0.8, 12);
  const readout = (index: number): string => `${columns[index]?.label}: ${formatChance(chances[index] ?? 0)}`;
  return (
    <ChartFrame
      {...{ label, ends, legend, readout }}
      slots
      count={columns.length}
      start={chances.indexOf(top)}
      top={formatChance(top)}
    >
      {columns.map(({ chance, tone = "a" }, index) => {
        // Anything possible is tall enough to see.
        const height = chance > 0 ? Math.max(1, (chance / top) * 100) : 0;
        return (
          <rect
            key={index}
            data-tone={tone}
            x={slot * (index + 0.5) - width / 2}
            y={100 - height}
            {...{ width, height }}
          />
        );
      })}
    </ChartFrame>
  );
}
