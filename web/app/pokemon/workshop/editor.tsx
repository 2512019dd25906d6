import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { InputError } from "../../../lib/input-error.js";
import { nameKey } from "../../../lib/names.js";
import type { LightPokemonRules } from "../../../lib/pokemon/types.js";
import { problemInWords } from "../../../lib/pokemon/workshop/columns.js";
import type { Design, Kind, MoveDesign } from "../../../lib/pokemon/workshop/designs.js";
import type { Editing } from "../../../storage/workshop-draft.js";
import { Panel } from "../../controls/panels.js";
import { Labelled, Refusal } from "./controls.js";
import { MoveForm } from "./move-form.js";
import { SpeciesForm } from "./species-form.js";

interface Props {
  rules: LightPokemonRules;
  editing: Editing;
  onChange(design: Design): void;
  /** Throws an `InputError` to refuse the design. */
  onSave(): void;
  onCancel(): void;
}

export const nouns: Record<Kind, string> = { moves: "move", species: "species" };

export function Editor({ rules, editing: { kind, design, edited }, onChange, onSave, onCancel }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<InputError>();
  const [isRefusalPlaced, setRefusalPlaced] = useState(true);
  const form = useRef<HTMLFormElement>(null);
  const plain = useMemo(() => rules.withCustom({}).dex, [rules]);
  const namesake = plain[kind].find(design.name);
  const replaced = namesake && nameKey(namesake.name) === nameKey(design.name) ? namesake : undefined;

  useEffect(() => form.current?.querySelector("input")?.focus(), []);
  useEffect(() => {
    const wrong = form.current?.querySelector<HTMLElement>("[aria-invalid]");
    setRefusalPlaced(!refusal || !!wrong);
    wrong?.focus();
  }, [refusal]);

  function change(changes: Partial<Design>): void {
    setRefusal(undefined);
    onChange({ ...design, ...changes });
  }

  function submit(event: Event): void {
    event.preventDefault();
    try {
      onSave();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(error);
    }
  }

  return (
    <Panel title={edited ? `Edit ${edited.design.name}` : `New ${nouns[kind]}`}>
      <form ref={form} class="stack" onSubmit={submit}>
        <Refusal.Provider value={refusal}>
          <Labelled path="name" label="Name">
            {(control) => (
              <input
                {...control}
                type="text"
                autocomplete="off"
                value={design.name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
            )}
          </Labelled>
          {(design.from || replaced) && (
            <p class="hint">
              {design.from && `It starts from ${design.from}, and keeps whatever you leave alone. `}
              {replaced && `With this name, it takes the place of ${replaced.name} on this device.`}
            </p>
          )}
          {kind === "moves" ? (
            <MoveForm draft={design as MoveDesign} change={change} dex={plain} />
          ) : (
            <SpeciesForm draft={design} change={change} plain={plain} dex={rules.dex} />
          )}
        </Refusal.Provider>
        {refusal && !isRefusalPlaced && (
          <p class="problem" role="alert">
            {problemInWords(kind, refusal)}.
          </p>
        )}
        <div class="buttons">
          <button type="submit" class="primary">
            Save
          </button>
          <button type="button" onClick={onCancel}>
            Cancel
          </button>
        </div>
      </form>
    </Panel>
  );
}
