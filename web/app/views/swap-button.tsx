import type { JSX } from "preact";
import { swapping } from "../../link/monster.js";
import { Icon } from "../parts/icon.js";
import { useScenario } from "../session/use-scenario.js";

export function SwapButton(): JSX.Element {
  const { page, edit } = useScenario();
  return (
    <button type="button" class="quiet swap" onClick={() => edit((whole) => swapping(page.link, whole))}>
      <Icon name="swap" />
      Swap
    </button>
  );
}
