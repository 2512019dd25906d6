import type { JSX } from "preact";

export type Tone = "a" | "b" | "good" | "warn" | "bad" | "muted";

/** Shares of a whole, side by side. The numbers always stand beside it, so screen readers skip it. */
export function Bar({ parts, thick }: { parts: [share: number, tone: Tone][]; thick?: boolean }): JSX.Element {
  return (
    <span class={thick ? "bar bar-thick" : "bar"} aria-hidden="true">
      {parts.map(([share, tone]) => (
        <span key={tone} data-tone={tone} style={{ width: `${Math.max(0, Math.min(1, share || 0)) * 100}%` }} />
      ))}
    </span>
  );
}
