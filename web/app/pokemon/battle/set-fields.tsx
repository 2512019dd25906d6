import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Named } from "../../../lib/names.js";
import { type Nature, natures, statNames, statuses } from "../../../lib/pokemon/vocabulary.js";
import { isCustom } from "../../../link/monster.js";
import type { PokemonLink } from "../../../link/pokemon/format.js";
import { Field, SelectField } from "../../controls/fields.js";
import { shortStatName } from "../../controls/stat-grid.js";
import { Picker } from "../../parts/picker.js";
import { useScenario, useSession } from "../../session/use-scenario.js";
import type { SideProps } from "../../views/kit.js";
import { setChips, withChoosing } from "../formats/downloads.js";
import { NamedSelect } from "./named-select.js";
import { PowerUpSwitches, powerUpKeys } from "./power-up-switches.js";
import { SetSwitches } from "./set-switches.js";
import { TeraSwitch, TeraTypeField } from "./tera-fields.js";

export type LinkedSideProps = SideProps & { link: PokemonLink };

export const setKeys = ["ability", "item", "nature", "tera", "teraType", "status", ...powerUpKeys];

const none = { slug: "", name: "None" };

function natureEffect({ raised, lowered }: Nature): string {
  const [up, down] = [raised, lowered].map((stat) => shortStatName(statNames[stat]));
  return raised === lowered ? "" : ` +${up} −${down}`;
}

const natureChoices: Named[] = natures.all
  .map((nature) => ({ slug: nature.slug, name: nature.name + natureEffect(nature) }))
  // Not `localeCompare`, whose first call loads the collation tables.
  .sort((a, b) => (a.name < b.name ? -1 : 1));

/** What players change most. Only a phone folds it away, and only for a ready set, to keep the foe in sight. */
export function SetFields({ link, side, owner }: LinkedSideProps): JSX.Element {
  const { scenario, text, edit } = useScenario();
  const { name, dex } = link.rules(scenario);
  const species = isCustom(text(side)) ? undefined : dex.species.find(text(side));
  const own = (species?.abilities ?? []).flatMap((ability) => dex.abilities.find(ability) ?? []);
  const session = useSession();
  const SetChips = setChips.value;
  const hasSets = name === "pokemon" && species !== undefined;
  function toggleSets(): void {
    if (SetChips) setChips.value = undefined;
    else void withChoosing(session, () => {});
  }
  const [usual = none] = own;
  const abilities = [...(own.length > 0 ? own : [none]), ...dex.abilities.all.filter((each) => !own.includes(each))];
  const [abilityKey, itemKey] = [`${side}.ability`, `${side}.item`];
  const nature = natures.find(text(`${side}.nature`));
  // The closed select is too narrow to show more than the name.
  const natureOptions = useMemo(
    () => natureChoices.map((each) => (each.slug === nature?.slug ? nature : each)),
    [nature],
  );
  const natureLabel = `Nature${nature ? natureEffect(nature) : ""}`;
  const hasPickers = dex.items.all.length > 0;
  const setsButton = hasSets && (
    <button
      type="button"
      class="quiet"
      aria-label={`${owner} sets`}
      aria-expanded={SetChips !== undefined}
      onClick={toggleSets}
    >
      Sets
    </button>
  );
  const [isUnfolded, setUnfolded] = useState(false);
  const isFolded = !isUnfolded && hasPickers && Boolean(scenario.format && text(`${side}.moves`));
  const summary = [
    dex.items.nameOf(text(itemKey)) || "No item",
    nature?.name,
    statuses.find(text(`${side}.status`))?.name,
  ];
  function unfold({ currentTarget }: { currentTarget: HTMLElement }): void {
    const fields = currentTarget.parentElement;
    setUnfolded(true);
    requestAnimationFrame(() => fields?.focus({ preventScroll: true }));
  }
  return (
    <div class="set-fields" data-folded={isFolded} tabIndex={-1}>
      {isFolded && (
        <button type="button" class="quiet set-summary" aria-expanded={false} onClick={unfold}>
          <span>
            Edit set <small>{summary.filter(Boolean).join(" · ")}</small>
          </span>
        </button>
      )}
      <div class="set-pickers">
        {dex.abilities.all.length > 0 && (
          <Field name={abilityKey} label="Ability" owner={owner}>
            {(control) => (
              <Picker
                {...control}
                options={abilities}
                shown={text(abilityKey) ? dex.abilities.nameOf(text(abilityKey)) : usual.name}
                onPick={(slug) => edit({ [abilityKey]: slug === usual.slug ? undefined : slug })}
              />
            )}
          </Field>
        )}
        {dex.items.all.length > 0 && (
          <Field name={itemKey} label="Item" owner={owner}>
            {(control) => (
              <Picker
                {...control}
                options={[none, ...dex.items.all]}
                shown={dex.items.nameOf(text(itemKey))}
                placeholder="None"
                onPick={(slug) => edit({ [itemKey]: slug || undefined })}
              />
            )}
          </Field>
        )}
        {hasPickers && setsButton}
      </div>
      <div class="set-selects">
        {dex.generation >= 3 && (
          <SelectField
            name={`${side}.nature`}
            label={natureLabel}
            owner={owner}
            none="Neutral"
            options={natureOptions}
          />
        )}
        {name === "pokemon" && dex.loadedAs === 9 && <TeraTypeField {...{ side, owner }} />}
        <NamedSelect name={`${side}.status`} label="Status" owner={owner} none="Healthy" catalogue={statuses} />
        {!hasPickers && setsButton}
      </div>
      <fieldset class="switches" aria-label={`${owner} switches`}>
        <TeraSwitch side={side} />
        <PowerUpSwitches {...{ side, dex }} />
        <SetSwitches {...{ link, side }} />
      </fieldset>
      {hasSets && SetChips && (
        <fieldset class="switches set-chips" aria-label={`${owner} sets`}>
          <SetChips side={side} />
        </fieldset>
      )}
    </div>
  );
}
