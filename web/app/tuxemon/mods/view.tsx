import type { JSX } from "preact";

export function ModsView(): JSX.Element {
  return <section class="card" />;
}
