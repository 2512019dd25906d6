import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../lib/format.js";
import type { SaveEntry } from "../../../lib/tuxemon/save/types.js";
import { Fold } from "../../controls/panels.js";
import { FileDrop, type PickedFile } from "../../parts/file-drop.js";
import { importFailure, recordChange } from "../../saved/device.js";
import { useSession } from "../../session/use-scenario.js";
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

/** Takes a save file, and lists its monsters and its bag. */
export function SavePanel({ kit, stored }: { kit: GameKit; stored: StoredSave }): JSX.Element {
  const { fileName, save, problem } = stored;
  const { daycare = [], bag = [] } = save ?? {};
  const [failure, setFailure] = useState<string>();
  const [isReading, setReading] = useState(false);
  const session = useSession();

  async function take([picked, ...others]: PickedFile[]): Promise<void> {
    if (!picked || others.length > 0) return setFailure("Choose one save at a time.");
    setReading(true);
    try {
      recordChange(session, `Read ${picked.file.name}`, await storeSave(picked.file));
      setFailure(undefined);
    } catch (error) {
      setFailure(importFailure(picked.file, error));
    }
    setReading(false);
  }

  const canForget = Boolean(save || problem);
  const forget = (): void => recordChange(session, "Your save is forgotten", forgetSave());
  return (
    <section class="card" aria-label="Your save">
      <FileDrop
        fileLabel={save ? "Choose another save" : "Choose a save"}
        disabled={isReading}
        onFiles={take}
        onError={({ message }) => setFailure(`${message}.`)}
      >
        {!save && <h2>See your party against any foe</h2>}
        <p class="hint">
          Drop <strong>slot1.save</strong> from .tuxemon/saves in your home folder. It is never uploaded.
        </p>
      </FileDrop>
      {[failure, problem].filter(Boolean).map((text) => (
        <p key={text} class="problem" role="alert">
          {text}
        </p>
      ))}
      {canForget && (
        <p class="hint">
          {fileName && `Read from ${fileName}.`}{" "}
          <button type="button" class="link" onClick={forget}>
            Forget this save
          </button>
        </p>
      )}
      {save && (
        <div class="folds">
          <Group kit={kit} title="Party" entries={save.party} />
          {save.boxes.map(({ name, monsters }, index) => (
            <Group key={index} kit={kit} title={`Box: ${name}`} entries={monsters} />
          ))}
          {daycare.length > 0 && <Group kit={kit} title="Daycare" entries={daycare} />}
          {bag.length > 0 && (
            <Fold title="Bag" summary={plural(bag.length, "kind")}>
              <p>{bag.map(({ name, count }) => `${count} × ${name}`).join(", ")}</p>
            </Fold>
          )}
        </div>
      )}
    </section>
  );
}
