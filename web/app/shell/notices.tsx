import type { JSX } from "preact";
import { Icon } from "../parts/icon.js";
import { useSession } from "./use-scenario.js";

const mostLines = 8;

export function NoticeBar(): JSX.Element | null {
  const { notice } = useSession();
  if (!notice.value) return null;
  const { title, lines } = notice.value;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div class="notice" role="alert">
      <div>
        <strong>{title}</strong>
        <ul>
          {lines.slice(0, mostLines).map((line) => (
            <li key={line}>{line}.</li>
          ))}
          {lines.length > mostLines && <li>And {lines.length - mostLines} more.</li>}
        </ul>
      </div>
      <button type="button" class="quiet" aria-label="Dismiss" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export function Failure({ error, retry }: { error: unknown; retry(): void }): JSX.Element {
  return (
    <div class="notice" role="alert">
      <div>
        <strong>The calculator could not load.</strong>
        <p>Check your connection, then try again. ({error instanceof Error ? error.message : String(error)})</p>
      </div>
      <button type="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
