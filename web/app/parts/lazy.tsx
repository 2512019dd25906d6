import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../pages.js";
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

/** Makes views that are fetched when first shown, and are all given the same `props`. */
export function lazyViews<Props extends object>(props: Props) {
  return (id: string, label: string, fetch: () => Promise<FunctionComponent<Props>>): View => {
    const Fetched = lazy(async () => {
      const [Component, { withViewStyles }] = await Promise.all([fetch(), import("../styles/later-views.js")]);
      return withViewStyles(Component);
    });
    return { id, label, Component: () => <Fetched {...props} /> };
  };
}
