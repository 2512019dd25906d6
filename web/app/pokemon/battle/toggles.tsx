import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isOn } from "../../../link/keys.js";
import { conditionName } from "../../../link/pokemon/wording.js";
import { Switches } from "../../controls/switches.js";
import { useScenario } from "../../session/use-scenario.js";

interface Props {
  legend: string;
  /** The link key above the switches: `field.attackerSide`. */
  group: string;
  keys: readonly string[];
  /** These show from the start; the rest wait behind a button unless they are on. */
  common: readonly string[];
}

export function Toggles({ legend, group, keys, common }: Props): JSX.Element | null {
  const { scenario } = useScenario();
  const [showsAll, setShowsAll] = useState(false);
  if (keys.length === 0) return null;
  const shown = keys.filter((key) => showsAll || common.includes(key) || isOn(scenario, `${group}.${key}`));
  return (
    <Switches
      label={legend}
      isTitled
      switches={shown.map((key) => ({ name: `${group}.${key}`, label: conditionName(key) }))}
    >
      {keys.some((key) => !common.includes(key)) && (
        <button type="button" class="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Fewer" : "More…"}
        </button>
      )}
    </Switches>
  );
}
