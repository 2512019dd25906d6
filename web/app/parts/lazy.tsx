import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Failure } from "./failure.js";

export type Lazy<Props> = FunctionComponent<Props> & { fetch(): Promise<void> };

/** A component whose code is fetched when it is first shown, or sooner by `fetch`. */
export function lazy<Props extends object>(download: () => Promise<FunctionComponent<Props>>): Lazy<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  async function fetch(): Promise<void> {
    Loaded ??= await download();
  }
  const Component: FunctionComponent<Props> = (props) => {
    const [outcome, setOutcome] = useState<{ error?: unknown }>();
    const isReady = Loaded !== undefined;
    useEffect(() => {
      if (outcome || isReady) return;
      fetch().then(
        () => setOutcome({}),
        (error: unknown) => setOutcome({ error }),
      );
    }, [outcome]);
    if (Loaded) return <Loaded {...props} />;
    return outcome ? (
      <Failure error={outcome.error} retry={() => setOutcome(undefined)} />
    ) : (
      <p class="loading">Loading…</p>
    );
  };
  return Object.assign(Component, { fetch });
}
