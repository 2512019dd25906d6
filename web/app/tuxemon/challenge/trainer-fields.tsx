import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { titleCase } from "../../../lib/names.js";
import { usualModifiers } from "../../../lib/tuxemon/game/training.js";
import { storyOf } from "../../../lib/tuxemon/guide/trainer.js";
import { nextFights, variantIn } from "../../../lib/tuxemon/save/next-fights.js";
import { worldOf } from "../../../lib/tuxemon/world/dex.js";
import type { TrainerFight, WorldDex } from "../../../lib/tuxemon/world/types.js";
import type { Changes } from "../../../link/scenario.js";
import { readPreference, savePreference } from "../../../storage/preferences.js";
import { Field, LabelledControl } from "../../controls/fields.js";
import { Picker } from "../../parts/picker.js";
import { TypeChips } from "../../parts/type-chips.js";
import { useScenario } from "../../session/use-scenario.js";
import type { GameKit } from "../game/kit.js";
import { useStoredSave } from "../party/stored-save.js";
import { EmblemOf } from "./arena.js";
import { type Fight, shortName } from "./fight.js";
import { NextButtons } from "./next-buttons.js";

type Variant = Pick<TrainerFight, "variant" | "party" | "slug">;

function remember(variant: Variant): void {
  const story = storyOf(variant);
  if (story) savePreference("variant", story);
}

function labelOf({ name, format, party }: TrainerFight): string {
  return `${name} · Lv ${Math.max(...party.map(({ level }) => level))}${format === "double" ? " · double" : ""}`;
}

/** Opens Training on the trainer's party, at the trainer's own experience modifier. */
const training = ({ party, experienceModifier }: TrainerFight): Changes => ({
  view: "training",
  foes: party.map(({ species, level }) => `${species}:${level}`).join(),
  "reward.from": "trainer",
  "reward.experienceModifier": experienceModifier === usualModifiers.trainer ? undefined : String(experienceModifier),
});

/** In story order, under each campaign's places. */
const groupsOf = ({ places, trainers }: WorldDex): JSX.Element[] =>
  places.all
    .filter((place) => place.trainers.length > 0)
    .map((place) => (
      <optgroup key={place.slug} label={`${titleCase(place.campaign)}: ${shortName(place)}`}>
        {place.trainers.map((slug) => (
          <option key={slug} value={slug}>
            {labelOf(trainers.find(slug) as TrainerFight)}
          </option>
        ))}
      </optgroup>
    ));

export function TrainerFields({
  kit,
  fight,
  trainer,
}: {
  kit: GameKit;
  fight: Fight;
  trainer: TrainerFight;
}): JSX.Element {
  const { scenario, edit } = useScenario();
  const { save } = useStoredSave(kit.link.rules(scenario));
  const world = worldOf(fight.dex);
  const next = useMemo(() => (save ? nextFights(world, save) : []), [world, save]);
  const { all } = world.trainers;
  const groups = useMemo(() => groupsOf(world), [world]);
  const options = all.map((each) => ({ slug: each.slug, name: `${labelOf(each)} · ${each.place.name}` }));
  const { variants = [] } = trainer;
  const own = all.findIndex(({ slug }) => slug === trainer.slug);
  const at = own < 0 ? all.findIndex(({ variant }) => variant?.fight === trainer.variant?.fight) : own;

  function pick(slug = ""): void {
    remember(trainer);
    const [story, found] = [storyOf(trainer) ?? readPreference("variant"), world.trainers.find(slug)];
    const isSameFight = found?.variant?.fight === trainer.variant?.fight;
    const variant = isSameFight ? undefined : found?.variants?.find((each) => storyOf(each) === story);
    const ofSave = found && !isSameFight && variantIn(world, found, save?.progress);
    edit({ trainer: variant?.slug ?? (ofSave ? ofSave.slug : slug) });
  }

  const stepper = (by: number, label: string, sign: string): JSX.Element => (
    <button type="button" aria-label={label} disabled={!all[at + by]} onClick={() => pick(all[at + by]?.slug)}>
      {sign}
    </button>
  );

  return (
    <>
      {next.length > 0 && (
        <>
          <p class="hint">Next in your save</p>
          <NextButtons fights={next} current={trainer.slug} onPick={(slug) => edit({ trainer: slug })} />
        </>
      )}
      <LabelledControl label="Find a trainer">
        {(control) => <Picker {...control} options={options} shown="" placeholder="Name or place" onPick={pick} />}
      </LabelledControl>
      <div class="story">
        {stepper(-1, "Previous trainer", "‹")}
        <Field name="trainer" label={`Trainer at ${trainer.place.name}`}>
          {(control) => (
            <select {...control} value={all[at]?.slug} onChange={(event) => pick(event.currentTarget.value)}>
              {groups}
            </select>
          )}
        </Field>
        {stepper(1, "Next trainer", "›")}
      </div>
      {variants.length > 1 && (
        <fieldset class="variants">
          <legend>{storyOf(trainer) ? `${trainer.name} leads with` : "By the way that you come"}</legend>
          {variants.map((each, number) => (
            <button
              key={each.slug}
              type="button"
              aria-pressed={each.slug === trainer.slug}
              onClick={() => {
                remember(each);
                edit({ trainer: each.slug });
              }}
            >
              {storyOf(each) ? fight.dex.species.nameOf(each.party[0]?.species ?? "") : `Way ${number + 1}`}
            </button>
          ))}
        </fieldset>
      )}
      <ul class="foe-party" aria-label={`${trainer.name}’s party`}>
        {fight.monsters.b.map((profile) => (
          <li key={profile.name}>
            <EmblemOf profile={profile} />
            <div>
              <strong>{profile.name}</strong> <small>Lv {profile.level}</small> <TypeChips types={profile.types} />
              <p class="hint">{profile.moves.join(", ")}</p>
            </div>
          </li>
        ))}
      </ul>
      <button type="button" class="quiet start" onClick={() => edit(training(trainer))}>
        Experience from this fight
      </button>
    </>
  );
}
