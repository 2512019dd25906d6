import type { JSX } from "preact";
import type { GameKit } from "../game/kit.js";

export function IvFinderView(_props: { kit: GameKit }): JSX.Element {
  return <section class="card" />;
}
