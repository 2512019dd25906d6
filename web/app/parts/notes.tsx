import type { ComponentChildren, JSX } from "preact";
import { plural } from "../../lib/format.js";

/** What the answer leaves out or is unsure of. The first note is always in sight. */
export function Notes({
  notes,
  children,
}: {
  notes: readonly string[];
  children?: ComponentChildren;
}): JSX.Element | null {
  const [first, ...rest] = new Set(notes);
  if (!first) return null;
  return (
    <div class="notes">
      <p>
        {first} {children}
      </p>
      {rest.length > 0 && (
        <details>
          <summary>{plural(rest.length, "more note")}</summary>
          {rest.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </details>
      )}
    </div>
  );
}
