import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Failure } from "../shell/notices.js";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(fetch: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [outcome, setOutcome] = useState<{ error?: unknown }>();
    useEffect(() => {
      if (Loaded || outcome) return;
      fetch().then(
        (component) => {
          Loaded = component;
          setOutcome({});
        },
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
}
