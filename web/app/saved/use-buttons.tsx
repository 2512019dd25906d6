import type { JSX } from "preact";
import type { BaseMonster } from "../../lib/battle.js";
import { attackerOf, type BattleLink, type Side, sides } from "../../link/battle.js";
import { clearing, type Scenario } from "../../link/scenario.js";
import { Icon } from "../parts/icon.js";
import { useScenario } from "../session/use-scenario.js";
import { owners } from "../views/kit.js";

interface Props {
  link: BattleLink;
  name: string;
  monster: BaseMonster;
}

export const isInLink = (link: BattleLink, scenario: Scenario, side: Side, monster: BaseMonster): boolean =>
  Object.entries(link.setting(side, monster)).every(([key, value]) => scenario[key] === (value ?? link.defaults[key]));

/** A button for each side of the link, which puts the monster there and is ticked while it is. */
export function UseButtons({ link, name, monster }: Props): JSX.Element {
  const { scenario, edit } = useScenario();
  const isOn = (side: Side): boolean => isInLink(link, scenario, side, monster);
  const use = (side: Side): void =>
    edit({ ...link.setting(side, monster), ...(attackerOf(scenario) === side ? clearing(link.keys, "move") : {}) });
  return (
    <>
      {sides.map((side) => {
        const label = `Use as ${owners[side].toLowerCase()}`;
        return (
          <button
            key={side}
            type="button"
            aria-label={`${label}: ${name}`}
            aria-pressed={isOn(side)}
            onClick={() => use(side)}
          >
            {isOn(side) && <Icon name="done" />}
            {label}
          </button>
        );
      })}
    </>
  );
}
