import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { MoveEffect } from "../../../lib/pokemon/records.js";
import { stagedStats, stageNames, statuses } from "../../../lib/pokemon/vocabulary.js";
import { choices } from "../../controls/fields.js";
import { Toggle } from "../../controls/switches.js";
import { Icon } from "../../parts/icon.js";
import { ChoiceField, NumberField, Refusal, RemoveButton, replacing, signedRange, without } from "./controls.js";

type Effect = Partial<MoveEffect>;

const mostEffects = 3;
const stageChanges = signedRange(-6, 6);
const secondaryChoices = choices({ yes: "Yes", no: "No" });

export function EffectsForm(props: { effects: readonly Effect[]; onChange(effects: Effect[]): void }): JSX.Element {
  const { effects, onChange } = props;
  const refusal = useContext(Refusal);

  function effectForm(effect: Effect, index: number): JSX.Element {
    const owner = `Effect ${index + 1}`;
    const at = (key: string, label: string) => ({ path: `effects.${index}.${key}`, label, owner });
    const change = (changes: Effect): void => onChange(replacing(effects, index, changes));
    return (
      <li key={index}>
        <fieldset class="stack" aria-label={owner}>
          <div class="workshop-removable">
            <strong>{owner}</strong>
            <RemoveButton what={owner.toLowerCase()} onClick={() => onChange(without(effects, index))} />
          </div>
          {refusal?.field === `effects.${index}` && (
            <p class="problem" role="alert" aria-invalid tabIndex={-1}>
              {owner} {refusal.problem}.
            </p>
          )}
          <div class="fields">
            <NumberField
              {...at("chance", "Chance (%)")}
              isShare
              value={effect.chance}
              fallback={1}
              onChange={(chance) => change({ chance })}
            />
            <ChoiceField
              {...at("status", "Status")}
              options={statuses.all}
              none="None"
              value={effect.status}
              onPick={(status) => change({ status })}
            />
            <ChoiceField
              {...at("secondary", "Secondary")}
              options={secondaryChoices}
              none="Automatic"
              value={effect.secondary === undefined ? undefined : effect.secondary ? "yes" : "no"}
              onPick={(picked) => change({ secondary: picked ? picked === "yes" : undefined })}
            />
            {stagedStats.map((stat) => (
              <ChoiceField
                key={stat}
                {...at(`stages.${stat}`, `${stageNames[stat]} stage`)}
                options={stageChanges}
                value={effect.stages?.[stat] ?? 0}
                onPick={(by) => change({ stages: { ...effect.stages, [stat]: Number(by) } })}
              />
            ))}
          </div>
          <div class="buttons">
            <Toggle label="Flinch" isOn={effect.flinch} onChange={(flinch) => change({ flinch })} />
            <Toggle label="Confuse" isOn={effect.confuse} onChange={(confuse) => change({ confuse })} />
            <Toggle label="On its user" isOn={effect.self} onChange={(self) => change({ self })} />
          </div>
        </fieldset>
      </li>
    );
  }

  return (
    <>
      {effects.length > 0 && <ul class="workshop-rows">{effects.map(effectForm)}</ul>}
      <button
        type="button"
        class="start"
        disabled={effects.length >= mostEffects}
        onClick={() => onChange([...effects, {}])}
      >
        <Icon name="add" />
        Add an effect
      </button>
      <p class="hint">Sheer Force, Serene Grace and Shield Dust act on secondary effects.</p>
    </>
  );
}
