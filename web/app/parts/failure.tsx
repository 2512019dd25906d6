import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { UnsupportedError } from "../../lib/unsupported-error.js";

/**
 * A retry cannot help once the browser has remembered a failed import, or a new release has replaced the file. Only a
 * reload can, which the site sets here. An embed leaves its host alone.
 */
export const lastResort: { reload?(): void } = {};

/** The message of the failure last retried. Not state, as a retry may replace the component. */
let retried: string | undefined;

export function Failure({ error, retry }: { error: unknown; retry(): void }): JSX.Element {
  const message = error instanceof Error ? error.message : String(error);
  const isUnsupported = error instanceof UnsupportedError;
  useEffect(() => {
    if (retried === message && !isUnsupported) lastResort.reload?.();
    retried = undefined;
  }, [error]);
  const tryAgain = (): void => {
    retried = message;
    retry();
  };
  return (
    <div class="notice" role="alert">
      <div>
        <strong>The calculator could not load.</strong>
        <p>
          {isUnsupported
            ? `This browser cannot run it: ${message}. Update the browser, or use another.`
            : `Check your connection, then try again${lastResort.reload ? "" : " or reload the page"}. (${message})`}
        </p>
      </div>
      <button type="button" onClick={tryAgain}>
        Try again
      </button>
    </div>
  );
}
