import type { JSX } from "preact";
import type { BattleLink } from "../../link/battle.js";
import { type Side, sides } from "../../link/monster.js";
import { Icon } from "../parts/icon.js";
import { useScenario } from "../session/use-scenario.js";
import { holds, type Member, sending } from "./members.js";

const labels: Record<Side, string> = { a: "Use as yours", b: "Use as foe" };

interface Props {
  side: Side;
  name: string;
  isOn: boolean;
  onClick(): void;
}

export function UseButton({ side, name, isOn, onClick }: Props): JSX.Element {
  return (
    <button type="button" aria-label={`${labels[side]}: ${name}`} aria-pressed={isOn} onClick={onClick}>
      {isOn && <Icon name="done" />}
      {labels[side]}
    </button>
  );
}

/** A button for each side of the link, which puts the member there and is ticked while it is. */
export function UseButtons({ link, member }: { link: BattleLink; member: Member }): JSX.Element {
  const { whole, edit } = useScenario();
  return (
    <>
      {sides.map((side) => (
        <UseButton
          key={side}
          side={side}
          name={member.name}
          isOn={holds(link, whole, side, member)}
          onClick={() => edit(sending(link, whole, side, member))}
        />
      ))}
    </>
  );
}
