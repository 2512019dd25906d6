import type { ComponentChildren, JSX } from "preact";
import { isCustom, type Side } from "../../../link/monster.js";
import { owners } from "../../../link/words.js";
import { useScenario } from "../../session/use-scenario.js";
import { SideCard } from "../../views/side-card.js";
import type { GameKit } from "./kit.js";

interface Props {
  kit: GameKit;
  side: Side;
  fact?: string;
  children: ComponentChildren;
}

/** A side's card for a view that reads little of the monster, and lays out those fields itself. */
export function PlainCard({ kit, side, fact = "", children }: Props): JSX.Element {
  const { scenario, text } = useScenario();
  const profile = kit.link.profile(scenario, side);
  const { species } = kit.link.rules(scenario).dex;
  return (
    <SideCard
      {...{ side, species, fact }}
      types={profile.types}
      shape={kit.shapeOf(profile)}
      sprite={kit.spriteOf?.(profile)}
    >
      {isCustom(text(side)) && <kit.InventedSpeciesFields side={side} owner={owners[side]} />}
      {children}
    </SideCard>
  );
}
