import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useKept, useScenario } from "../session/use-scenario.js";

export interface Column<Row> {
  id: string;
  label: string;
  /** The label on a narrow screen. */
  short?: string;
  /** What it sorts by, and shows unless there is a `cell`. */
  value(row: Row): string | number;
  cell?(row: Row): ComponentChildren;
  /** Left out on a narrow screen. */
  wide?: boolean;
}

export interface Opened<Row> {
  row: Row;
  details: ComponentChildren;
}

interface Props<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  /** The link key that holds the order: a column's id, with `-` in front for descending. */
  sortKey?: string;
  pageSize?: number;
  /** A row that is open, and what it shows beneath itself. */
  opened?: Opened<Row>;
}

export function sorted<Row>(rows: readonly Row[], columns: readonly Column<Row>[], order: string): readonly Row[] {
  const column = columns.find(({ id }) => id === order.replace(/^-/, ""));
  if (!column) return rows;
  const direction = order.startsWith("-") ? -1 : 1;
  return [...rows].sort((first, second) => {
    const [a, b] = [column.value(first), column.value(second)];
    return (
      direction * (typeof a === "number" && typeof b === "number" ? a - b || 0 : String(a).localeCompare(String(b)))
    );
  });
}

/** A sortable table that shows its rows a page at a time. The first column names the row. */
export function Table<Row>({ label, columns, rows, sortKey = "sort", pageSize = 40, opened }: Props<Row>): JSX.Element {
  const { text, edit } = useScenario();
  const [shown, setShown] = useKept(label, pageSize);
  const order = text(sortKey);
  const [sample] = rows;
  if (sample === undefined) return <p class="empty">Nothing matches.</p>;

  const visible = sorted(rows, columns, order).slice(0, shown);
  // A link may open a row that lies beyond the first page.
  if (opened && rows.includes(opened.row) && !visible.includes(opened.row)) visible.unshift(opened.row);

  const isNumeric = (column: Column<Row>): boolean => typeof column.value(sample) === "number";
  const classOf = (column: Column<Row>): string => `${isNumeric(column) ? "number" : ""} ${column.wide ? "wide" : ""}`;

  function heading(column: Column<Row>): JSX.Element {
    const [up, down] = [column.id, `-${column.id}`];
    const [first, second] = isNumeric(column) ? [down, up] : [up, down];
    const direction = order === up ? "ascending" : order === down ? "descending" : undefined;
    return (
      <th key={column.id} scope="col" class={classOf(column)} aria-sort={direction}>
        <button type="button" onClick={() => edit({ [sortKey]: order === first ? second : first })}>
          <span class={column.short && "wide-label"}>{column.label}</span>
          {column.short && (
            <span class="narrow" aria-hidden="true">
              {column.short}
            </span>
          )}
        </button>
      </th>
    );
  }

  return (
    <>
      <table
        class={columns.filter(({ wide }) => !wide).length > 4 ? "table table-stacked" : "table"}
        aria-label={label}
      >
        <thead>
          <tr>{columns.map(heading)}</tr>
        </thead>
        <tbody>
          {visible.map((row, position) => (
            <Fragment key={position}>
              <tr>
                {columns.map((column, index) => {
                  const Cell = index === 0 ? "th" : "td";
                  return (
                    <Cell key={column.id} scope={index === 0 ? "row" : undefined} class={classOf(column)}>
                      {(column.cell ?? column.value)(row)}
                    </Cell>
                  );
                })}
              </tr>
              {row === opened?.row && (
                <tr class="row-details">
                  <td colSpan={columns.length}>{opened.details}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown * 3)}>
          Show more ({rows.length - shown} left)
        </button>
      )}
    </>
  );
}
