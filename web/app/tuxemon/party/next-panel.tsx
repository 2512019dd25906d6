import type { JSX } from "preact";
import { bagForFight, nextFights } from "../../../lib/tuxemon/save/next-fights.js";
import type { ImportedSave } from "../../../lib/tuxemon/save/types.js";
import { worldOf } from "../../../lib/tuxemon/world/dex.js";
import { writtenBag } from "../../../link/tuxemon/challenge-bag.js";
import { filling } from "../../../link/tuxemon/challenge-party.js";
import type { GameLink } from "../../../link/tuxemon/game.js";
import { Panel } from "../../controls/panels.js";
import { useScenario } from "../../session/use-scenario.js";
import { entering } from "../challenge/entering.js";
import { NextButtons } from "../challenge/next-buttons.js";

/** The fights ahead of a save. Each opens the Trainers view with the save's party and bag. */
export function NextPanel({ link, save }: { link: GameLink; save: ImportedSave }): JSX.Element | null {
  const { scenario, whole, edit } = useScenario();
  const fights = nextFights(worldOf(link.rules(scenario).dex), save);
  const team = save.party.flatMap((entry) => ("problem" in entry ? [] : entry));
  if (fights.length === 0 || team.length === 0) return null;

  function enter(trainer: string): void {
    const notWild = { ...filling(link, "wild"), route: undefined, ...(whole.goal === "catch" && { goal: undefined }) };
    edit({ ...entering(link, whole, team), ...notWild, trainer, bag: writtenBag(bagForFight(save, false)) });
  }
  return (
    <Panel title="Next in your save">
      <NextButtons fights={fights} onPick={enter} />
      <p class="hint">
        The trainers that you have not beaten, from where you stand. Side areas may come in another order.
      </p>
    </Panel>
  );
}
