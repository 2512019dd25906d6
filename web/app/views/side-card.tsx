import type { ComponentChildren, JSX } from "preact";
import type { Typed } from "../../lib/battle.js";
import type { Catalogue } from "../../lib/names.js";
import { choosingSpecies, custom, isCustom, type Side } from "../../link/monster.js";
import { owners, sideNames } from "../../link/words.js";
import { Field, InputField } from "../controls/fields.js";
import { Emblem } from "../parts/emblem.js";
import { Picker } from "../parts/picker.js";
import type { Sprite } from "../parts/sprite.js";
import { TypeChips } from "../parts/type-chips.js";
import { useScenario } from "../session/use-scenario.js";

interface Props {
  side: Side;
  species: Catalogue<Typed>;
  types: readonly string[];
  shape: readonly number[];
  sprite?: Sprite;
  /** Stands after its types. */
  fact: string;
  hasHalfLevels?: boolean;
  children?: ComponentChildren;
}

const invented = { slug: custom, name: "Custom species" };

/** The card of You or the Foe, in any game: who it is, and then the game's own fields. */
export function SideCard({ side, species, types, shape, sprite, fact, hasHalfLevels, children }: Props): JSX.Element {
  const { page, whole, text, edit } = useScenario();
  const owner = owners[side];
  return (
    <section class="card monster" data-tone={side} aria-label={sideNames[side]}>
      <p class="monster-line">
        <strong>{sideNames[side]}</strong> <TypeChips types={types} /> <span>{fact}</span>
      </p>
      <div class="monster-head">
        <Emblem {...{ types, shape, sprite }} />
        <Field name={side} label="Species" owner={owner}>
          {(control) => (
            <Picker
              {...control}
              options={[invented, ...species.all]}
              shown={isCustom(text(side)) ? invented.name : species.nameOf(text(side))}
              onPick={(slug) =>
                page.pickSpecies?.(side, slug, whole).then(edit) ??
                edit((latest) => choosingSpecies(page.link, latest, side, slug))
              }
            />
          )}
        </Field>
        <InputField name={`${side}.level`} label="Level" owner={owner} takes={hasHalfLevels ? "decimal" : "whole"} />
      </div>
      {whole[`${side}.member`] && page.Member && <page.Member side={side} />}
      {children}
    </section>
  );
}
