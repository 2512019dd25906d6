import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkSize, textOf } from "../../../lib/json-file.js";
import { listOf } from "../../../lib/names.js";
import { readCsv } from "../../../lib/pokemon/workshop/csv-reader.js";
import { writeCsv } from "../../../lib/pokemon/workshop/csv-writer.js";
import { kinds, limits } from "../../../lib/pokemon/workshop/designs.js";
import { readJson, type WorkshopFile, writeJson } from "../../../lib/pokemon/workshop/json.js";
import type { Change } from "../../../storage/text-store.js";
import { Panel } from "../../controls/panels.js";
import { download } from "../../parts/download.js";
import { FileDrop } from "../../parts/file-drop.js";
import { importFailure } from "../../saved/device.js";
import { workshop } from "./active-designs.js";

interface Props {
  /** Without a change, all of the file was here already. */
  onImported(text: string, change?: Change): void;
}

async function read(file: File): Promise<WorkshopFile & { unknownColumns?: string[] }> {
  checkSize(file.size, limits.bytes);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return /^[{[]/.test(textOf(bytes)) ? readJson(bytes) : readCsv(bytes);
}

export function FilesPanel({ onImported }: Props): JSX.Element {
  const [failure, setFailure] = useState<string>();

  async function take(file: File): Promise<void> {
    try {
      const { unknownColumns = [], ...designs } = await read(file);
      const { added, replaced, unchanged, change } = workshop.import(designs);
      const leftOut =
        unknownColumns.length > 0 ? `. Unknown columns were left out: ${listOf(unknownColumns, "and")}` : "";
      const text = `${file.name}: ${added} added, ${replaced} replaced, ${unchanged} unchanged${leftOut}`;
      setFailure(undefined);
      onImported(text, added + replaced > 0 ? change : undefined);
    } catch (error) {
      setFailure(importFailure(file, error));
    }
  }

  return (
    <Panel title="Import and export">
      <FileDrop
        fileLabel="Choose a file"
        onFiles={([first, second]) => (first && !second ? take(first.file) : setFailure("Drop one file at a time."))}
        onError={({ message }) => setFailure(`${message}.`)}
      >
        <p>Drop a workshop’s JSON file, or a CSV file of moves or of species.</p>
      </FileDrop>
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
      <div class="buttons">
        <button type="button" onClick={() => download("tuxcalc-workshop.json", writeJson(workshop.export()))}>
          Export all as JSON
        </button>
        {kinds.map((kind) => (
          <button
            key={kind}
            type="button"
            onClick={() => download(`tuxcalc-${kind}.csv`, writeCsv(kind, workshop.export()[kind]), "text/csv")}
          >
            Export {kind} as CSV
          </button>
        ))}
      </div>
      <p class="hint">
        An imported entry replaces yours of the same name. Up to {limits.bytes / 2 ** 20} MB, {limits.entries} moves and{" "}
        {limits.entries} species. An export of an empty workshop has just the headings, to fill in.
      </p>
    </Panel>
  );
}
