import type { JSX } from "preact";
import type { GameKit } from "./kit.js";

export function FoodPanel(_props: { kit: GameKit }): JSX.Element {
  return <section class="card" />;
}
