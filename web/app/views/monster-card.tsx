import type { ComponentChildren, JSX } from "preact";
import type { Profile } from "../../lib/battle.js";
import { attackerOf, choosingSpecies, custom, isCustom, type Side } from "../../link/battle.js";
import { essentials } from "../../link/format.js";
import { isUnder, splitList } from "../../link/scenario.js";
import { Field, InputField } from "../controls/fields.js";
import { Fold } from "../controls/panels.js";
import { Picker } from "../parts/picker.js";
import { TypeChips } from "../parts/type-chips.js";
import { useScenario } from "../session/use-scenario.js";
import { type Kit, owners } from "./kit.js";
import { summaryOf } from "./summary.js";

interface Props {
  kit: Kit;
  side: Side;
  children?: ComponentChildren;
}

const noMove = { slug: "", name: "None" };
const slots = [0, 1, 2, 3];

function MoveSlots({ kit, side, profile }: Props & { profile: Profile }): JSX.Element {
  const { scenario, text, edit } = useScenario();
  const { moves } = kit.link.rules(scenario).dex;
  const key = `${side}.moves`;
  const known = (text(key) ? splitList(text(key)) : profile.moves).map((name) => moves.find(name)?.slug ?? name);
  const pick = (slot: number, slug: string): void => {
    const picked = slots.map((each) => (each === slot ? slug : known[each]));
    edit({ [key]: picked.filter(Boolean).join() || undefined });
  };
  return (
    <div class="fields">
      {slots.map((slot) => (
        <Field key={slot} name={slot === 0 ? key : ""} label={`${kit.moveWord} ${slot + 1}`} owner={owners[side]}>
          {(control) => (
            <Picker
              {...control}
              options={[noMove, ...moves.all]}
              shown={known[slot] ? moves.nameOf(known[slot]) : ""}
              placeholder="None"
              onPick={(slug) => pick(slot, slug)}
            />
          )}
        </Field>
      ))}
    </div>
  );
}

/** One monster's inputs: species and level in sight, the rest folded. */
export function MonsterCard({ kit, side, children }: Props): JSX.Element {
  const { scenario, draft, problems, text, edit } = useScenario();
  const { link } = kit;
  const rules = link.rules(scenario);
  const profile = link.profile(scenario, side);
  const owner = owners[side];
  const inSight = ["level", ...Object.keys(link.speciesKeys), ...(kit.inSight?.keys ?? [])].map(
    (key) => `${side}.${key}`,
  );
  const isFolded = (key: string): boolean => isUnder(key, side) && key !== side && !inSight.includes(key);
  const changed = Object.entries(essentials(link, draft)).filter(([key]) => isFolded(key));

  function pickSpecies(slug: string): void {
    const keepsMove = attackerOf(scenario) !== side || isCustom(draft.move);
    edit({ ...choosingSpecies(link, side, slug), move: keepsMove ? draft.move : undefined });
  }

  return (
    <section class="card monster" data-side={side} aria-label={`${owner} monster`}>
      <div class="monster-head">
        <Field name={side} label="Species" owner={owner}>
          {(control) => (
            <Picker
              {...control}
              options={[{ slug: custom, name: "Custom species" }, ...rules.dex.species.all]}
              shown={isCustom(text(side)) ? "Custom species" : rules.dex.species.nameOf(text(side))}
              onPick={pickSpecies}
            />
          )}
        </Field>
        <InputField name={`${side}.level`} label="Level" owner={owner} />
      </div>
      <p class="monster-line">
        <TypeChips types={profile.types} />
        <span>{profile.hp < (profile.stats.hp ?? 0) ? `${profile.hp} / ${profile.stats.hp}` : profile.hp} HP</span>
      </p>
      {isCustom(text(side)) && <kit.InventedSpeciesFields {...{ side, owner }} />}
      {children}
      {kit.inSight && <kit.inSight.Fields {...{ side, owner }} />}
      <Fold
        title={kit.details.title}
        summary={summaryOf(kit, Object.fromEntries(changed), scenario)}
        hasProblem={[...problems.keys()].some(isFolded)}
      >
        <kit.MonsterFields {...{ side, owner }} />
        <MoveSlots {...{ kit, side, profile }} />
      </Fold>
    </section>
  );
}
