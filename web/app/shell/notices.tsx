import type { JSX } from "preact";
import { Icon } from "../parts/icon.js";
import { useSession } from "../session/use-scenario.js";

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

/** What the last step did beyond what was asked. It floats, so that nothing moves under a thumb. */
export function News(): JSX.Element {
  const { news, history } = useSession();
  const dismiss = (): void => {
    news.value = [];
  };
  return (
    <div class="news" aria-live="polite">
      {news.value.length > 0 && (
        <div>
          <p>{news.value.slice(0, mostLines).join(". ")}.</p>
          <button type="button" class="quiet" onClick={history.undo}>
            Undo
          </button>
          <button type="button" class="quiet" aria-label="Dismiss" onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
