import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameProfile } from "../../../lib/tuxemon/game/types.js";
import { custom, isCustom } from "../../../link/monster.js";
import { isUnder } from "../../../link/scenario.js";
import { filling } from "../../../link/tuxemon/challenge-party.js";
import { Field, InputField } from "../../controls/fields.js";
import { Icon } from "../../parts/icon.js";
import { Picker } from "../../parts/picker.js";
import { useScenario } from "../../session/use-scenario.js";
import { MoveSlots } from "../../views/monster-card.js";
import type { GameKit } from "../game/kit.js";
import { EmblemOf } from "./arena.js";

interface Props {
  kit: GameKit;
  slot: string;
  /** How screen readers tell its fields from the others'. */
  owner: string;
  profile: GameProfile;
  /** Stands above its folded fields. */
  children?: ComponentChildren;
}

const invented = { slug: custom, name: "Custom species" };

/** One monster of a challenge: species and level in sight, a line on the rest, and its fields behind a button. */
export function MonsterRow({ kit, slot, owner, profile, children }: Props): JSX.Element {
  const { scenario, problems, text, edit } = useScenario();
  const [isOpened, setOpened] = useState(false);
  const { dex } = kit.link.rules(scenario);
  const isOpen = isOpened || [...problems.keys()].some((key) => isUnder(key, slot) && key !== `${slot}.level`);
  const { hp, stats, moves, name } = profile;
  const has = (key: string): boolean => Object.keys(scenario).some((each) => isUnder(each, `${slot}.${key}`));
  const built = {
    ivs: "IVs",
    training: "training",
    custom: "boosts",
    moveBoosts: "boosted techniques",
    stats: "pinned stats",
  };
  const facts = [
    hp === 0 ? "Fainted" : `${hp < stats.hp ? `${hp} / ` : ""}${stats.hp} HP`,
    has("status") && dex.statuses.nameOf(text(`${slot}.status`)),
    moves.join(", "),
    has("item") && dex.items.nameOf(text(`${slot}.item`)),
    (has("warm") || has("cold")) && "tastes",
    ...Object.entries(built).map(([key, words]) => has(key) && words),
  ];
  const pick = (species: string): void =>
    edit(filling(kit.link, slot, { species, build: { level: scenario[`${slot}.level`] } }));

  return (
    <div class="monster-row" data-fainted={hp === 0}>
      <div class="monster-head">
        <EmblemOf profile={profile} />
        <Field name={slot} label="Species" owner={owner}>
          {(control) => (
            <Picker
              {...control}
              options={[invented, ...dex.species.all]}
              shown={isCustom(text(slot)) ? invented.name : dex.species.nameOf(text(slot))}
              onPick={pick}
            />
          )}
        </Field>
        <InputField name={`${slot}.level`} label="Level" owner={owner} />
        <button
          type="button"
          class="quiet"
          aria-label={`Edit ${name}`}
          aria-expanded={isOpen}
          onClick={() => setOpened(!isOpen)}
        >
          <Icon name={isOpen ? "done" : "menu"} />
        </button>
      </div>
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      {isOpen && (
        <div class="stack">
          {children}
          {isCustom(text(slot)) && <kit.InventedSpeciesFields side={slot} owner={owner} />}
          <MoveSlots kit={kit} side={slot} {...{ owner, profile }} />
          <kit.FieldsUnder side={slot} {...{ owner, stats }} />
        </div>
      )}
    </div>
  );
}
