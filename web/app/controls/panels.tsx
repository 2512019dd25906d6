import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useScenario } from "../session/use-scenario.js";
import { Chips, Stale } from "./answer-marks.js";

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

/** Closed, it shows `summary`. Its content is not built until it opens, which `isNeeded` forces, as for a problem inside it. */
export function Fold({
  title,
  summary,
  isNeeded,
  children,
}: Titled & { summary?: string; isNeeded?: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const open = isOpen || isNeeded;
  function onToggle({ currentTarget: fold }: { currentTarget: HTMLDetailsElement }): void {
    fold.open ||= Boolean(isNeeded);
    setOpen(fold.open);
  }
  return (
    <details class="fold" open={open} onToggle={onToggle}>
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
export function Answer({ isBusy, children }: { isBusy?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class="card answer" role="status" aria-busy={isBusy} data-stale={useScenario().problems.size > 0}>
      <Stale />
      {children}
      <Chips />
    </div>
  );
}

export { Notes } from "../parts/notes.js";

interface LayoutProps {
  answer: ComponentChildren;
  /** While the answer is being worked out, screen readers wait for it. */
  isBusy?: boolean;
  notes?: ComponentChildren;
  left: ComponentChildren;
  right?: ComponentChildren;
  children?: ComponentChildren;
}

/** One column on a phone, with the answer pinned on top; on a desktop the inputs stand either side of it. */
export function Layout({ answer, isBusy, notes, left, right, children }: LayoutProps): JSX.Element {
  return (
    <div class={right ? "layout" : "layout layout-two"}>
      <Answer isBusy={isBusy}>{answer}</Answer>
      <div class="layout-notes stack">{notes}</div>
      <div class="layout-left stack">{left}</div>
      {right && <div class="layout-right stack">{right}</div>}
      <div class="layout-more stack">{children}</div>
    </div>
  );
}
