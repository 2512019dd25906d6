import type { JSX } from "preact";
import { type TextTable, toCsv, toWikitable } from "../../lib/table-text.js";
import { CopyButton } from "./copy-button.js";
import { download } from "./download.js";

/** `name` is the file's, without `.csv`. */
export function ExportButtons({ name, table }: { name: string; table(): TextTable }): JSX.Element {
  // Excel needs the byte order mark to read the file as UTF-8.
  const save = (): void => download(`${name}.csv`, `\uFEFF${toCsv(table())}`, "text/csv");
  return (
    <div class="buttons">
      <button type="button" class="quiet" onClick={save}>
        Download CSV
      </button>
      <CopyButton label="Copy wikitable" text={() => toWikitable(table())} />
    </div>
  );
}
