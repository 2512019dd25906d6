import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { TrailingContext, useSession } from "../session/use-scenario.js";

/** What stands inside is drawn just after the answer has been painted: at first, and on each keystroke. */
export function Trailing({ children }: { children: ComponentChildren }): JSX.Element {
  const { trail } = useSession();
  const hasBegun = useComputed(() => trail.state.value !== undefined).value;
  return <TrailingContext.Provider value={true}>{hasBegun && children}</TrailingContext.Provider>;
}
