import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { limits, limitsInWords } from "../../../lib/tuxemon/mod/limits.js";
import type { ImportedMod, ModProgress } from "../../../lib/tuxemon/mod/types.js";
import { forgetMod, storeMod } from "../../../storage/mod.js";
import { Panel } from "../../controls/panels.js";
import { Toggle } from "../../controls/switches.js";
import { FileDrop, type PickedFile } from "../../parts/file-drop.js";
import { useSession } from "../../session/use-scenario.js";
import { activeMod, setActiveMod } from "../active-data.js";
import type { ModInUse } from "../built-in-mod.js";
import { Changes } from "./changes.js";
import { Report } from "./report.js";

/** Puts a mod, or none, in use: for good if storage allows, and else for this visit. */
async function activate(imported: ImportedMod | undefined): Promise<void> {
  try {
    await (imported ? storeMod(imported) : forgetMod());
    setActiveMod({ imported });
  } catch {
    const outcome = imported ? "the mod lasts only until you leave the page" : "a saved mod may be left in it";
    setActiveMod({ imported, trouble: `This browser’s storage is blocked or full, so ${outcome}` });
  }
}

/** For Back and Forward, which open their link at once, and so cannot wait for storage. */
function returnTo(imported: ImportedMod | undefined): void {
  setActiveMod({ imported });
  void activate(imported);
}

function changeSentence(before: ModInUse | undefined, after: ModInUse | undefined): string {
  const nameOf = (each: ModInUse | undefined): string => (each ? `the mod “${each.mod.name}”` : "the base game");
  return `Now using ${nameOf(after)} in place of ${nameOf(before)}`;
}

function InUse({ imported, builtIn }: { imported?: ModInUse; builtIn?: ModInUse }): JSX.Element {
  if (!imported) return <>The base game is in use.</>;
  const { name, mode } = imported.mod;
  return (
    <>
      <strong>{name}</strong> is in use. It {mode}s the base game’s data.{" "}
      {imported === builtIn
        ? "It is built into this site; a mod of your own takes its place on this device."
        : "A link that you share does not carry it."}
    </>
  );
}

export function ModsView(): JSX.Element {
  const session = useSession();
  const [progress, setProgress] = useState<ModProgress>();
  const [failure, setFailure] = useState<string>();
  const [takesSprites, setTakesSprites] = useState(false);
  const { imported, builtIn, trouble } = activeMod();

  const fail = (error: unknown): void => setFailure(error instanceof Error ? error.message : String(error));

  async function change(choose: () => Promise<ImportedMod | undefined>): Promise<void> {
    setFailure(undefined);
    setProgress({ step: "reading", done: 0, total: 1 });
    try {
      const chosen = await choose();
      const before = activeMod();
      await activate(chosen);
      if (before.own !== chosen) {
        const change = { undo: () => returnTo(before.own), redo: () => returnTo(chosen) };
        session.record(changeSentence(before.imported, activeMod().imported), change);
      }
      await session.reload();
    } catch (error) {
      fail(error);
    }
    setProgress(undefined);
  }

  async function read(files: PickedFile[]): Promise<ImportedMod> {
    const { importMod } = await import("../../../lib/tuxemon/mod/import.js");
    const source = files.map(({ path, file }) => ({ path, content: file }));
    return importMod(source, { sprites: takesSprites, onProgress: setProgress });
  }

  return (
    <div class="single stack">
      <Panel title="Mods">
        <p role="status">
          <InUse imported={imported} builtIn={builtIn} />
        </p>
        {trouble && <p class="problem">{trouble}.</p>}
        {(imported !== builtIn || trouble) && (
          <button type="button" class="start" disabled={!!progress} onClick={() => change(async () => undefined)}>
            Back to {builtIn?.mod.name ?? "the base game"}
          </button>
        )}
        <div class="switches">
          <Toggle label="Import sprites too" isOn={takesSprites} onChange={setTakesSprites} />
        </div>
        <FileDrop
          fileLabel="Choose a zip"
          multiple
          folderLabel="Choose a folder"
          accept=".zip"
          mostEntries={limits.entries}
          disabled={!!progress}
          onFiles={(files) => change(() => read(files))}
          onError={fail}
        >
          <p>
            Drop a mod, or a whole checkout of the game, as a folder or as zips. It is read on your device and never
            uploaded.
          </p>
        </FileDrop>
        {progress && (
          <label>
            {progress.step === "unpacking" ? "Unpacking" : "Reading"} files…
            <progress class="mod-progress" value={progress.done} max={progress.total} />
          </label>
        )}
        {failure && (
          <p class="problem" role="alert">
            {failure}. The data in use has not changed.
          </p>
        )}
        <p class="hint">
          Monsters, techniques, items, trainers, maps, encounters and names are read, as the game of 2025 or 2026 keeps
          them. {limitsInWords}
        </p>
      </Panel>
      {imported && <Changes data={imported.data} />}
      {imported && <Report report={imported.report} />}
    </div>
  );
}
