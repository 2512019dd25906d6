import type { JSX } from "preact";
import type { PokemonDex } from "../../../lib/pokemon/types.js";
import { isOn } from "../../../link/keys.js";
import { Toggle } from "../../controls/switches.js";
import { useScenario } from "../../session/use-scenario.js";
import type { SideProps } from "../../views/kit.js";

export const powerUpKeys = ["zMove", "dynamax", "gigantamax"];

export function PowerUpSwitches({ side, dex }: Pick<SideProps, "side"> & { dex: PokemonDex }): JSX.Element {
  const { scenario, text, reads, edit } = useScenario();
  const allOff = Object.fromEntries(powerUpKeys.map((key) => [`${side}.${key}`, undefined]));
  function toggle(key: string, label: string, isOffered: boolean): JSX.Element | false {
    const name = `${side}.${key}`;
    const set = (on: boolean): void => void edit({ ...allOff, ...(on && { [name]: "true" }) });
    const isSet = isOn(scenario, name);
    return reads(name) && (isOffered || isSet) && <Toggle {...{ name, label }} isOn={isSet} onChange={set} />;
  }
  return (
    <>
      {toggle("zMove", "Z-Move", dex.generation === 7)}
      {toggle("dynamax", "Dynamax", dex.generation === 8)}
      {toggle("gigantamax", "Gigantamax", dex.gigantamaxMoveOf(text(side)) !== undefined)}
    </>
  );
}
