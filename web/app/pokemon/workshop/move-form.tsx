import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { type Named, titleCase } from "../../../lib/names.js";
import { isPp, plainMove } from "../../../lib/pokemon/definitions.js";
import type { MoveFlag } from "../../../lib/pokemon/records.js";
import type { PokemonDex } from "../../../lib/pokemon/types.js";
import { categories, moveFlags, terrains, types, weathers } from "../../../lib/pokemon/vocabulary.js";
import * as cells from "../../../lib/pokemon/workshop/cells.js";
import type { MoveDesign } from "../../../lib/pokemon/workshop/designs.js";
import { choices } from "../../controls/fields.js";
import { Fold } from "../../controls/panels.js";
import { Toggle } from "../../controls/switches.js";
import { ChoiceField, type FormProps, NumberField, Refusal, signedRange } from "./controls.js";
import { EffectsForm } from "./effects-form.js";

const categoryChoices = categories.map((slug) => ({ slug, name: titleCase(slug) }));
const targetChoices = choices({ foe: "One foe", foes: "All foes", self: "Its user", ally: "An ally", all: "All" });
const hitChoices: Named[] = [
  ...Array.from({ length: 10 }, (_, index) => ({ slug: `${index + 1}`, name: `${index + 1}` })),
  { slug: "2,5", name: "2 to 5" },
];

const flagNames: Partial<Record<MoveFlag, string>> = {
  protect: "Blocked by Protect",
  magicCoat: "Bounced by Magic Coat",
  mirrorMove: "Copied by Mirror Move",
  noParentalBond: "No Parental Bond",
  hitsDefence: "Hits Defense",
  gravity: "Fails in Gravity",
  cantUseTwice: "Not twice in a row",
  hasSecondary: "Boosted by Sheer Force",
};
const flagName = (flag: MoveFlag): string =>
  flagNames[flag] ??
  flag.replace(/^./, (first) => first.toUpperCase()).replace(/(?!^)[A-Z]/g, (start) => ` ${start.toLowerCase()}`);

/** What is left alone follows the move that it starts from, in whichever generation is open. */
export function MoveForm({ draft, change, dex }: FormProps<MoveDesign> & { dex: PokemonDex }): JSX.Element {
  const base = dex.moves.find(draft.from ?? "") ?? plainMove;
  const { flags = base.flags, effects = base.effects, accuracy = base.accuracy ?? null, pp } = draft;
  const wrongField = useContext(Refusal)?.field ?? "";

  const number = (key: "power" | "pp" | "recoil" | "drain" | "healing", label: string): JSX.Element => (
    <NumberField
      {...{ path: key, label }}
      isShare={label.includes("%")}
      value={draft[key]}
      fallback={key === "power" && !draft.from ? undefined : (base[key] ?? 0)}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const choice = (
    key: "category" | "target" | "priority" | "criticalStage" | "hits" | "weather" | "terrain",
    label: string,
    options: readonly Named[],
    read: (slug: string) => unknown = String,
  ): JSX.Element => (
    <ChoiceField
      {...{ path: key, label, options }}
      none={base[key] === undefined ? "None" : undefined}
      value={String(draft[key] ?? base[key] ?? "")}
      onPick={(slug) => change({ [key]: slug && read(slug), ...(slug === "status" && { power: undefined }) })}
    />
  );

  return (
    <>
      <div class="fields">
        <ChoiceField
          path="type"
          label="Type"
          options={types.all}
          none="Typeless"
          value={draft.type ?? (draft.types ? undefined : base.type)}
          onPick={(type) => change({ type, types: type ? undefined : [] })}
        />
        {choice("category", "Category", categoryChoices)}
        {(draft.category ?? base.category) !== "status" && number("power", "Power")}
        {number("pp", `PP (${isPp(pp) ? dex.maxPpOf(pp) : base.maxPp} with PP Ups)`)}
        <NumberField
          path="accuracy"
          label="Accuracy (%)"
          isShare
          disabled={draft.accuracy === null}
          value={draft.accuracy ?? undefined}
          fallback={draft.accuracy === null ? undefined : base.accuracy}
          onChange={(value) => change({ accuracy: value })}
        />
        <Toggle
          label="Never misses"
          isOn={accuracy === null}
          onChange={(isOn) => change({ accuracy: isOn ? null : (base.accuracy ?? 1) })}
        />
        {choice("priority", "Priority", signedRange(-7, 5), Number)}
        {choice("target", "Target", targetChoices)}
        {choice("hits", "Hits", hitChoices, (slug) => (slug === "2,5" ? [2, 5] : Number(slug)))}
        {choice("criticalStage", "Critical stage", signedRange(0, 4), Number)}
        {number("recoil", "Recoil (%)")}
        {number("drain", "Drain (%)")}
        {number("healing", "Healing (%)")}
        {choice("weather", "Sets weather", weathers.all)}
        {choice("terrain", "Sets terrain", terrains.all)}
      </div>
      <div class="folds">
        <Fold
          title="Effects"
          summary={effects.map(cells.effect.write).join("; ")}
          isNeeded={wrongField.startsWith("effects")}
        >
          <EffectsForm effects={effects} onChange={(next) => change({ effects: next })} />
        </Fold>
        <Fold title="Flags" summary={flags.map(flagName).join(", ")}>
          <div class="buttons">
            {moveFlags
              // Once a move has effects of its own, they decide this one.
              .filter((flag) => flag !== "hasSecondary" || !draft.effects)
              .map((flag) => (
                <Toggle
                  key={flag}
                  label={flagName(flag)}
                  isOn={flags.includes(flag)}
                  onChange={(isOn) =>
                    change({ flags: isOn ? [...flags, flag] : flags.filter((each) => each !== flag) })
                  }
                />
              ))}
          </div>
        </Fold>
      </div>
    </>
  );
}
