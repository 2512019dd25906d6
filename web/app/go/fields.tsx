import type { ComponentChildren, JSX } from "preact";
import { statNames } from "../../lib/go/vocabulary.js";
import { formatIvs } from "../../lib/go/words.js";
import { custom, isCustom, type Side } from "../../link/battle.js";
import { type GoLink, speciesKeys } from "../../link/go/format.js";
import { under } from "../../link/keys.js";
import { type Changes, clearing } from "../../link/scenario.js";
import { Field, InputField, TypesField } from "../controls/fields.js";
import { StatGrid } from "../controls/stat-grid.js";
import type { Switch } from "../controls/switches.js";
import { Picker } from "../parts/picker.js";
import { TypeChips } from "../parts/type-chips.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";

export interface ViewProps {
  link: GoLink;
}

/** The changes that give `side` another species, without what belonged to the old one. */
export const choosingSpecies = (side: Side, slug: string): Changes => ({
  ...clearing(under(side, speciesKeys), side),
  [`${side}.hp`]: undefined,
  [side]: slug,
});

export const shadowSwitch = (side: Side): Switch => ({
  name: `${side}.shadow`,
  label: "Shadow",
  clears: [`${side}.purified`, `${side}.lucky`],
});

export const gymSwitch = (side: Side): Switch => ({
  name: `${side}.gymDefender`,
  label: "Defends a gym",
});

interface CardProps extends ViewProps {
  side?: Side;
  /** Names its fields for screen readers, where there are two monsters. */
  owner?: string;
  /** What the view works out, and so does not ask for. */
  without?: readonly ("level" | "ivs")[];
  children?: ComponentChildren;
}

export function MonsterCard({ link, side = "a", owner, without = [], children }: CardProps): JSX.Element {
  const { text, edit } = useScenario();
  const { dex, profile } = link.rules;
  const { types, baseStats } = useAnswer((scenario) => profile(link.monster(scenario, side)));
  const isOwn = isCustom(text(side));
  return (
    <section class="card monster go-monster" data-side={side} aria-label={owner ?? "Pokémon"}>
      <div class="monster-head">
        <Field name={side} label="Species" owner={owner}>
          {(control) => (
            <Picker
              {...control}
              options={[{ slug: custom, name: "Custom species" }, ...dex.species.all]}
              shown={isOwn ? "Custom species" : dex.species.nameOf(text(side))}
              onPick={(slug) => edit(choosingSpecies(side, slug))}
            />
          )}
        </Field>
        {!without.includes("level") && (
          <InputField name={`${side}.level`} label="Level" owner={owner} keypad="decimal" />
        )}
      </div>
      <p class="monster-line">
        <TypeChips types={types} />
        <span>Base {formatIvs(baseStats)}</span>
      </p>
      {isOwn && (
        <>
          <StatGrid name={`${side}.baseStats`} label="Base stats" {...{ statNames, owner }} />
          <div class="fields">
            <TypesField name={`${side}.types`} owner={owner} types={dex.types.all} />
          </div>
        </>
      )}
      {!without.includes("ivs") && (
        <StatGrid name={`${side}.ivs`} label="IVs" hint="0 to 15" {...{ statNames, owner }} />
      )}
      {children}
    </section>
  );
}
