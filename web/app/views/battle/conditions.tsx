import type { JSX } from "preact";
import { attackerOf, choosingMove, custom, isCustom } from "../../../link/monster.js";
import { choices, Field, SelectField } from "../../controls/fields.js";
import { Fold } from "../../controls/panels.js";
import { Picker } from "../../parts/picker.js";
import { useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";

export function AnyMove({ kit }: { kit: Kit }): JSX.Element {
  const { scenario, hasProblem, text, edit } = useScenario();
  const { moves } = kit.link.rules(scenario).dex;
  const invented = { slug: custom, name: `Custom ${kit.moveWord.toLowerCase()}` };
  const isInvented = isCustom(text("move"));
  return (
    <Fold title={`Try any ${kit.moveWord.toLowerCase()}`} isNeeded={isInvented || hasProblem("move")}>
      <Field name="move" label={kit.moveWord}>
        {(control) => (
          <Picker
            {...control}
            options={[invented, ...moves.all]}
            shown={isInvented ? invented.name : moves.nameOf(text("move"))}
            placeholder="Search, or make your own"
            onPick={(move) => edit((whole) => choosingMove(kit.link, whole, attackerOf(whole), move))}
          />
        )}
      </Field>
      {isInvented && <kit.InventedMoveFields />}
    </Fold>
  );
}

export function Conditions({ kit }: { kit: Kit }): JSX.Element {
  const { hasProblem } = useScenario();
  return (
    <Fold title="Conditions" isNeeded={hasProblem("field", "assume", ...Object.keys(kit.link.optionKeys))}>
      <kit.ConditionFields />
    </Fold>
  );
}

const pins = choices({ true: "Always", false: "Never" });

export function PinField({ event, label }: { event: "hit" | "critical"; label: string }): JSX.Element {
  return <SelectField name={`assume.${event}`} label={label} none="By chance" options={pins} />;
}
