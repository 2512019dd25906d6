import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { plural } from "../../../lib/format.js";
import { InputError } from "../../../lib/input-error.js";
import { checkSize } from "../../../lib/json-file.js";
import { limits } from "../../../lib/pokemon/sets/limits.js";
import type { ImportedSets } from "../../../lib/pokemon/sets/types.js";
import { decodeText } from "../../../lib/text-file.js";
import { FileDrop, type PickedFile } from "../../parts/file-drop.js";
import { importFailure } from "../../saved/device.js";
import type { PastedText } from "./pasted-text.js";

const placeholder = `Garchomp @ Life Orb
Ability: Rough Skin
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
- Earthquake`;

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
}

interface Props {
  pasted: PastedText;
  imported: ImportedSets;
  /** Why none of the text could be read. */
  refusal?: string;
  foe: string;
  /** Hears of a whole text that was pasted or read from a file, and not typed. */
  onArrive(text: string): void;
}

/** Takes set text, and lists its mistakes. */
export function TextPanel({ pasted, imported: { problems, unlisted }, refusal, foe, onArrive }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const problemsId = useId();
  const [failure, setFailure] = useState<string>();

  function change(text: string, words?: string, isWhole = words !== undefined): void {
    try {
      pasted.set(text, words);
      if (isWhole) onArrive(text);
      setFailure(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFailure(`That text ${error.problem}. Nothing was changed.`);
      if (box.current) box.current.value = pasted.text;
    }
  }

  async function take([picked, ...others]: PickedFile[]): Promise<void> {
    if (!picked || others.length > 0) return setFailure("Choose one file at a time.");
    const { file } = picked;
    try {
      checkSize(file.size, limits.bytes);
      change(decodeText(new Uint8Array(await file.arrayBuffer())), `Read ${file.name}`);
    } catch (error) {
      setFailure(importFailure(file, error));
    }
  }

  /** Dragged text is left to the box itself. */
  function dropOnBox(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    take(files.map((file) => ({ path: file.name, file })));
  }

  return (
    <section class="card">
      <h2>{pasted.text ? "Showdown text" : `Paste a Showdown team to see it against ${foe}`}</h2>
      <textarea
        ref={box}
        rows={8}
        class="sets-text"
        aria-label="Set or team text"
        aria-invalid={problems.length > 0 || refusal !== undefined}
        aria-describedby={problems.length > 0 ? problemsId : undefined}
        placeholder={placeholder}
        spellcheck={false}
        autocapitalize="off"
        value={pasted.text}
        onInput={({ currentTarget, inputType }) =>
          change(currentTarget.value, undefined, inputType === "insertFromPaste")
        }
        onBlur={pasted.endTyping}
        onDrop={dropOnBox}
      />
      {[failure, refusal].filter(Boolean).map((text) => (
        <p key={text} class="problem" role="alert">
          {text}
        </p>
      ))}
      {problems.length > 0 && (
        <ul id={problemsId} class="roster" aria-label="Mistakes">
          {problems.map(({ line, message }, index) => (
            <li key={index}>
              <p class="problem">
                {message}{" "}
                <button type="button" class="link" onClick={() => box.current && selectLine(box.current, line)}>
                  Go to line {line}
                </button>
              </p>
            </li>
          ))}
          {unlisted > 0 && <li class="problem">And {plural(unlisted, "more mistake")}.</li>}
        </ul>
      )}
      <div class="sets-file">
        <FileDrop fileLabel="Choose a file" onFiles={take} onError={({ message }) => setFailure(`${message}.`)}>
          <p class="hint">
            {pasted.isStored ? "It stays in this browser." : "This browser will not keep it once you leave."}{" "}
            {pasted.text && (
              <button type="button" class="link" onClick={() => change("", "Cleared the set text")}>
                Clear
              </button>
            )}
          </p>
        </FileDrop>
      </div>
    </section>
  );
}
