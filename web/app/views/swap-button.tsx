import type { JSX } from "preact";
import { isCustom, swapping } from "../../link/battle.js";
import { Icon } from "../parts/icon.js";
import { useScenario } from "../session/use-scenario.js";

export function SwapButton(): JSX.Element {
  const { page, draft, edit } = useScenario();
  const move = isCustom(draft.move) ? draft.move : undefined;
  return (
    <button
      type="button"
      class="quiet swap"
      onClick={() => edit({ ...swapping(page.link, draft), move, attacker: undefined })}
    >
      <Icon name="swap" />
      Swap
    </button>
  );
}
