import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../lib/format.js";
import type { SaveEntry } from "../../../lib/tuxemon/save/types.js";
import { Fold, Panel } from "../../controls/panels.js";
import { FileDrop, type PickedFile } from "../../parts/file-drop.js";
import { importFailure } from "../../saved/device.js";
import type { GameKit } from "../game/kit.js";
import { MonsterDetails } from "./monster-details.js";
import { forgetSave, type StoredSave, storeSave } from "./stored-save.js";

function Group({ kit, title, entries }: { kit: GameKit; title: string; entries: SaveEntry[] }): JSX.Element {
  const unread = entries.filter((entry) => "problem" in entry).length;
  return (
    <Fold title={title} summary={plural(entries.length, "monster") + (unread > 0 ? `, ${unread} not read` : "")}>
      <ul class="roster">
        {entries.map((entry, index) => (
          <MonsterDetails key={`${index} ${entry.nickname}`} {...{ kit, entry }} />
        ))}
      </ul>
    </Fold>
  );
}

/** Takes a save file, and lists its party and boxes. */
export function SavePanel({ kit, stored }: { kit: GameKit; stored: StoredSave }): JSX.Element {
  const { fileName, save, problem } = stored;
  const [failure, setFailure] = useState<string>();
  const [isReading, setReading] = useState(false);
  const [forgotten, setForgotten] = useState<{ undo(): void }>();

  async function take([picked, ...others]: PickedFile[]): Promise<void> {
    if (!picked || others.length > 0) return setFailure("Choose one save at a time.");
    setReading(true);
    try {
      await storeSave(picked.file);
      setFailure(undefined);
      setForgotten(undefined);
    } catch (error) {
      setFailure(importFailure(picked.file, error));
    }
    setReading(false);
  }

  const canForget = Boolean(save || problem);
  const forget = (): void => setForgotten({ undo: forgetSave() });
  return (
    <Panel title="Your save">
      <FileDrop
        fileLabel="Choose a save"
        disabled={isReading}
        onFiles={take}
        onError={({ message }) => setFailure(`${message}.`)}
      >
        <p class="hint">
          Drop <strong>slot1.save</strong> here, from .tuxemon/saves in your home folder. It is read in this browser and
          never uploaded.
        </p>
      </FileDrop>
      {[failure, problem].filter(Boolean).map((text) => (
        <p key={text} class="problem" role="alert">
          {text}
        </p>
      ))}
      {(canForget || forgotten) && (
        <p class="hint" aria-live="polite">
          {canForget ? fileName && `Read from ${fileName}.` : "The save is forgotten."}{" "}
          <button type="button" class="link" onClick={canForget ? forget : forgotten?.undo}>
            {canForget ? "Forget this save" : "Undo"}
          </button>
        </p>
      )}
      {save && (
        <div class="folds">
          <Group kit={kit} title="Party" entries={save.party} />
          {save.boxes.map(({ name, monsters }, index) => (
            <Group key={index} kit={kit} title={`Box: ${name}`} entries={monsters} />
          ))}
        </div>
      )}
    </Panel>
  );
}
