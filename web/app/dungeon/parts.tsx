import type { ComponentChildren, JSX } from "preact";
import type { Compared } from "../../lib/dungeon/types.js";
import { Notes } from "../controls/panels.js";
import { useScenario } from "../session/use-scenario.js";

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
