import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  label: string;
  /** The number of points across, and the one to read out until the user picks another. */
  count: number;
  start: number;
  /** Columns fill their slots; a line's points lie on the slots' edges. */
  slots?: boolean;
  readout(index: number): string;
  top: string;
  ends: [string, string];
  /** Drawn in a 100 × 100 box that is stretched to fit. */
  children: ComponentChildren;
  legend?: ComponentChildren;
}

/** The axes and readout of a chart. An unseen slider over it serves touch, keyboard and screen readers alike. */
export function ChartFrame({ label, count, start, slots, readout, top, ends, children, legend }: Props): JSX.Element {
  const [picked, setPicked] = useState<number>();
  const index = Math.max(0, Math.min(count - 1, picked ?? start));
  const x = slots ? ((index + 0.5) / count) * 100 : (index / Math.max(1, count - 1)) * 100;

  function hover(event: PointerEvent & { currentTarget: Element }): void {
    const across = event.offsetX / event.currentTarget.clientWidth;
    setPicked(slots ? Math.floor(across * count) : Math.round(across * (count - 1)));
  }

  return (
    <figure class="chart">
      <figcaption>{readout(index)}</figcaption>
      <div class="chart-plot">
        <span class="chart-top">{top}</span>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="chart-grid" d="M0 0H100M0 50H100M0 100H100" />
          {children}
          <path class="chart-cursor" d={`M${x} 0V100`} />
        </svg>
        <input
          type="range"
          min={0}
          max={count - 1}
          value={index}
          aria-label={label}
          aria-valuetext={readout(index)}
          onInput={(event) => setPicked(event.currentTarget.valueAsNumber)}
          onPointerMove={hover}
          onPointerLeave={(event) => event.pointerType === "mouse" && setPicked(undefined)}
        />
      </div>
      <div class="chart-ends">
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </div>
      {legend}
    </figure>
  );
}
