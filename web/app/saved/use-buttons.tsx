import type { JSX } from "preact";
import type { BaseMonster } from "../../lib/battle.js";
import type { BattleLink } from "../../link/battle.js";
import { placing, type Side, sides } from "../../link/monster.js";
import type { Scenario } from "../../link/scenario.js";
import { sideNames } from "../../link/words.js";
import { Icon } from "../parts/icon.js";
import { useScenario } from "../session/use-scenario.js";

interface Props {
  link: BattleLink;
  name: string;
  monster: BaseMonster;
}

export const isInLink = (link: BattleLink, scenario: Scenario, side: Side, monster: BaseMonster): boolean =>
  Object.entries(placing(link, {}, side, link.fromApi(monster))).every(
    ([key, value]) => scenario[key] === (value ?? link.defaults[key]),
  );

/** A button for each side of the link, which puts the monster there and is ticked while it is. */
export function UseButtons({ link, name, monster }: Props): JSX.Element {
  const { scenario, edit } = useScenario();
  const isOn = (side: Side): boolean => isInLink(link, scenario, side, monster);
  const use = (side: Side): void => edit((whole) => placing(link, whole, side, link.fromApi(monster)));
  return (
    <>
      {sides.map((side) => {
        const label = `Use as ${sideNames[side]}`;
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
