import type { ComponentChildren, JSX } from "preact";

interface Props {
  label: string;
  headings: readonly string[];
  /** The first cell names its row; the rest are figures. */
  rows: readonly (readonly ComponentChildren[])[];
  /** The index of a row to stand out. */
  marked?: number;
}

/** A short table in a fixed order. */
export function Figures({ label, headings, rows, marked }: Props): JSX.Element {
  return (
    <table class="table go-table" aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={heading} scope="col" class={column > 0 ? "number" : undefined}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...figures], row) => (
          <tr key={row} data-result={row === marked}>
            <th scope="row">{name}</th>
            {figures.map((figure, column) => (
              <td key={column} class="number">
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
