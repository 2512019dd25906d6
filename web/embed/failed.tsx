import type { ComponentChildren, JSX } from "preact";
import { useRetry } from "../app/parts/failure.js";
import { UnsupportedError } from "../lib/unsupported-error.js";

interface Props {
  error: unknown;
  retry(): void;
  /** What it is that failed. */
  what?: string;
  /** The link to the full site. */
  open: ComponentChildren;
}

/** All that a reader sees of an embed that cannot answer. */
export function Failed({ error, retry, what = "The calculator", open }: Props): JSX.Element {
  const tryAgain = useRetry(error, retry);
  return (
    <p class="card failed" role="alert" title={String(error)}>
      {error instanceof UnsupportedError ? (
        `This browser cannot run it: ${error.message}.`
      ) : (
        <>
          {what} could not load.{" "}
          <button type="button" class="link" onClick={tryAgain}>
            Try again
          </button>
        </>
      )}{" "}
      {open}
    </p>
  );
}
