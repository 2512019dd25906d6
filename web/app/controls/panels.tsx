import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../lib/format.js";
import { remedy } from "../../link/format.js";
import { useScenario } from "../session/use-scenario.js";

/** The boxes that a view is made of. */

interface Titled {
  title: string;
  children: ComponentChildren;
}

export function Panel({ title, children }: Titled): JSX.Element {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Closed, it shows `summary`. Its content is not built until it opens, which a problem inside it forces. */
export function Fold({
  title,
  summary,
  hasProblem,
  children,
}: Titled & { summary?: string; hasProblem?: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const open = isOpen || hasProblem;
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>
          {title} {summary && <span class="fold-summary">{summary}</span>}
        </span>
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

/** The view's answer, pinned. While a field is invalid it stands, marked as stale. */
export function Answer({ children }: { children: ComponentChildren }): JSX.Element {
  const { problems, draft, edit } = useScenario();
  const [wrongKey] = problems.keys();
  return (
    <div class="card answer" role="status" data-stale={wrongKey !== undefined}>
      {wrongKey !== undefined && (
        <p class="stale">
          <strong>Stale</strong>
          <button type="button" class="link" onClick={() => edit(remedy(draft, wrongKey))}>
            Reset {wrongKey}
          </button>
        </p>
      )}
      {children}
    </div>
  );
}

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

interface LayoutProps {
  answer: ComponentChildren;
  notes?: ComponentChildren;
  left: ComponentChildren;
  right?: ComponentChildren;
  children?: ComponentChildren;
}

/** One column on a phone, with the answer pinned on top; on a desktop the inputs stand either side of it. */
export function Layout({ answer, notes, left, right, children }: LayoutProps): JSX.Element {
  return (
    <div class={right ? "layout" : "layout layout-two"}>
      <Answer>{answer}</Answer>
      <div class="layout-notes stack">{notes}</div>
      <div class="layout-left stack">{left}</div>
      {right && <div class="layout-right stack">{right}</div>}
      <div class="layout-more stack">{children}</div>
    </div>
  );
}
