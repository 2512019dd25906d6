import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readGroup } from "../../../lib/link/keys.js";
import { useScenario } from "../../shell/use-scenario.js";
import { conditionName } from "./summary.js";

interface Props {
  legend: string;
  /** The link key above the switches: `field.attackerSide`. */
  group: string;
  keys: readonly string[];
  /** These show from the start; the rest wait behind a button unless they are on. */
  common: readonly string[];
}

export function Toggles({ legend, group, keys, common }: Props): JSX.Element {
  const { draft, edit } = useScenario();
  const values = readGroup(draft, group, Object.fromEntries(keys.map((key) => [key, "flag"])));
  const [showsAll, setShowsAll] = useState(false);
  const hasMore = keys.some((key) => !common.includes(key));
  return (
    <fieldset class="toggles">
      <legend>{legend}</legend>
      {keys
        .filter((key) => showsAll || common.includes(key) || values[key])
        .map((key) => (
          <button
            key={key}
            type="button"
            aria-pressed={values[key] === true}
            onClick={() => edit({ [`${group}.${key}`]: values[key] ? undefined : "true" })}
          >
            {conditionName(key)}
          </button>
        ))}
      {hasMore && (
        <button type="button" class="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Fewer" : "More…"}
        </button>
      )}
    </fieldset>
  );
}
