import type { JSX } from "preact";
import type { GameKit } from "../game/kit.js";

export function PartyView(_props: { kit: GameKit }): JSX.Element {
  return <section class="card" />;
}
