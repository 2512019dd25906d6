import type { JSX } from "preact";
import { fieldConditions, mostSpikes, sideConditions, terrains, weathers } from "../../../lib/pokemon/vocabulary.js";
import { sides } from "../../../link/monster.js";
import type { PokemonLink } from "../../../link/pokemon/format.js";
import { lowered, owners } from "../../../link/words.js";
import { choices, InputField, SelectField } from "../../controls/fields.js";
import { useScenario } from "../../session/use-scenario.js";
import { PinField } from "../../views/battle/conditions.js";
import { NamedSelect } from "./named-select.js";
import { Toggles } from "./toggles.js";

const commonOnField = ["doubles", "gravity", "trickRoom", "magicRoom", "wonderRoom"];
const commonOnSide = ["reflect", "lightScreen", "auroraVeil", "tailwind", "stealthRock", "helpingHand"];
const sideGroups = { a: "field.attackerSide", b: "field.defenderSide" };
const layers = choices({ 1: "1 layer", 2: "2 layers", 3: "3 layers" });

export function ConditionFields({ link }: { link: PokemonLink }): JSX.Element {
  const { scenario } = useScenario();
  const { name, dex } = link.rules(scenario);
  const { generation } = dex;
  const available = (since: Record<string, number>): string[] =>
    Object.entries(since).flatMap(([key, first]) => (first <= generation ? key : []));
  return (
    <>
      <div class="fields pairs">
        <NamedSelect name="field.weather" label="Weather" none="None" catalogue={weathers} generation={generation} />
        <NamedSelect name="field.terrain" label="Terrain" none="None" catalogue={terrains} generation={generation} />
      </div>
      <Toggles legend="Whole field" group="field" keys={available(fieldConditions)} common={commonOnField} />
      {sides.map((side) => (
        <Toggles
          key={side}
          legend={`${owners[side]} side`}
          group={sideGroups[side]}
          keys={available(sideConditions)}
          common={commonOnSide}
        />
      ))}
      <div class="fields pairs">
        {generation > 1 &&
          sides.map((side) => (
            <SelectField
              key={side}
              name={`${sideGroups[side]}.spikes`}
              label={`Spikes on ${lowered(owners[side])} side`}
              none="None"
              options={layers.slice(0, mostSpikes(generation))}
            />
          ))}
        <PinField event="hit" label="It hits" />
        <PinField event="critical" label="Critical hit" />
        <InputField name="assume.hits" label="Hits that land" placeholder="By chance" />
        {name === "openmon" && (
          <InputField name="field.multipliers" label="Own multipliers" takes="decimals" placeholder="1.2, 0.5" />
        )}
      </div>
    </>
  );
}
