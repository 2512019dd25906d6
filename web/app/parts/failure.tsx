import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { UnsupportedError } from "../../lib/unsupported-error.js";
import { reportFailure } from "../../offline/failures.js";

/** The message of the failure last retried. Not state, as a retry may replace the component. */
let retried: string | undefined;

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/**
 * Gives what Try again does. A retry cannot help once the browser holds a bad copy, or a new release has replaced the
 * file, so each failure is also reported to the script that can mend those.
 */
export function useRetry(error: unknown, retry: () => void): () => void {
  const reported = useRef<unknown>(undefined);
  // A script that does not parse gives the very same error each time, so a new `retry` marks a new failure too.
  useEffect(() => {
    const isNew = error !== reported.current || retried !== undefined;
    reported.current = error;
    if (!error || !isNew) return;
    if (!(error instanceof UnsupportedError)) reportFailure(retried === messageOf(error));
    retried = undefined;
  }, [error, retry]);
  return () => {
    retried = error ? messageOf(error) : undefined;
    retry();
  };
}

export function Failure({ error, retry }: { error: unknown; retry(): void }): JSX.Element {
  const message = messageOf(error);
  const isUnsupported = error instanceof UnsupportedError;
  const tryAgain = useRetry(error, retry);
  return (
    <div class="notice" role="alert">
      <div>
        <strong>The calculator could not load.</strong>
        <p>
          {isUnsupported
            ? `This browser cannot run it: ${message}. Update the browser, or use another.`
            : `Check your connection, then try again or reload the page. (${message})`}
        </p>
      </div>
      <button type="button" onClick={tryAgain}>
        Try again
      </button>
    </div>
  );
}
