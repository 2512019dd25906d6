import type { JSX } from "preact";
import { attackerOf, choosingMove, custom, isCustom } from "../../../link/battle.js";
import { essentials } from "../../../link/format.js";
import { isUnder } from "../../../link/scenario.js";
import { choices, Field, SelectField } from "../../controls/fields.js";
import { Fold } from "../../controls/panels.js";
import { Picker } from "../../parts/picker.js";
import { useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";
import { summaryOf } from "../summary.js";

export function AnyMove({ kit }: { kit: Kit }): JSX.Element {
  const { scenario, problems, text, edit } = useScenario();
  const { moves } = kit.link.rules(scenario).dex;
  const invented = { slug: custom, name: `Custom ${kit.moveWord.toLowerCase()}` };
  const isInvented = isCustom(text("move"));
  return (
    <Fold
      title={`Try any ${kit.moveWord.toLowerCase()}`}
      hasProblem={[...problems.keys()].some((key) => isUnder(key, "move"))}
    >
      <Field name="move" label={kit.moveWord}>
        {(control) => (
          <Picker
            {...control}
            options={[invented, ...moves.all]}
            shown={isInvented ? invented.name : moves.nameOf(text("move"))}
            placeholder="Search, or make your own"
            onPick={(move) => edit(choosingMove(kit.link, attackerOf(scenario), move))}
          />
        )}
      </Field>
      {isInvented && <kit.InventedMoveFields />}
    </Fold>
  );
}

export function Conditions({ kit }: { kit: Kit }): JSX.Element {
  const { scenario, draft, problems } = useScenario();
  const isCondition = (key: string): boolean => /^(field|assume)\b/.test(key) || key in kit.link.optionKeys;
  const changed = Object.entries(essentials(kit.link, draft)).filter(([key]) => isCondition(key));
  return (
    <Fold
      title="Conditions"
      summary={summaryOf(kit, Object.fromEntries(changed), scenario)}
      hasProblem={[...problems.keys()].some(isCondition)}
    >
      <kit.ConditionFields />
    </Fold>
  );
}

const pins = choices({ true: "Always", false: "Never" });

export function PinField({ event, label }: { event: "hit" | "critical"; label: string }): JSX.Element {
  return <SelectField name={`assume.${event}`} label={label} none="By chance" options={pins} />;
}
