import type { ComponentChildren, JSX } from "preact";
import type { Compared } from "../../lib/dungeon/types.js";
import { LabelledControl } from "../controls/fields.js";
import { Notes } from "../controls/panels.js";
import type { ControlProps } from "../parts/control.js";
import { useScenario } from "../session/use-scenario.js";

interface CellProps extends Partial<ControlProps> {
  value: string;
  keypad?: "numeric" | "decimal";
  placeholder?: string;
  onChange(value: string): void;
}

/** Edits one cell of a list in the link, so it lets in neither of the list's separators. */
export function CellInput({ keypad = "numeric", onChange, ...attributes }: CellProps): JSX.Element {
  const comma = keypad === "decimal" ? "." : "";
  return (
    <input
      {...attributes}
      type="text"
      inputMode={keypad}
      autocomplete="off"
      onInput={(event) => onChange(event.currentTarget.value.replaceAll(",", comma).replaceAll(":", ""))}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

export function CellField({ label, owner, ...cell }: CellProps & { label: string; owner: string }): JSX.Element {
  return <LabelledControl {...{ label, owner }}>{(control) => <CellInput {...control} {...cell} />}</LabelledControl>;
}

/** Fields for a figure that no source gives. */
export function Ask({ question, children }: { question: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="ask">
      <p>{question}</p>
      <div class="pair">{children}</div>
    </div>
  );
}

/** The first note gives the other figures' answer if it differs, and the button switches to them. */
export function ComparedNotes({ result: { notes, other } }: { result: Compared<object> }): JSX.Element {
  const { edit } = useScenario();
  return (
    <Notes notes={notes}>
      {other && (
        <button type="button" class="link" onClick={() => edit({ figures: other.figures })}>
          Use those
        </button>
      )}
    </Notes>
  );
}
