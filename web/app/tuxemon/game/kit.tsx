import type { FunctionComponent, JSX } from "preact";
import type { Dex } from "../../../lib/tuxemon/dex.js";
import { startingBond } from "../../../lib/tuxemon/game/monster-input.js";
import type { GameProfile } from "../../../lib/tuxemon/game/types.js";
import type { TuxemonStats } from "../../../lib/tuxemon/types.js";
import { statNames } from "../../../lib/tuxemon/vocabulary.js";
import type { GameLink } from "../../../link/tuxemon/game.js";
import { choices, InputField, SelectField, TypesField } from "../../controls/fields.js";
import { Fold } from "../../controls/panels.js";
import { StatGrid } from "../../controls/stat-grid.js";
import { lazy } from "../../parts/lazy.js";
import { useScenario } from "../../session/use-scenario.js";
import { PinField } from "../../views/battle/conditions.js";
import type { Kit, SideProps } from "../../views/kit.js";
import { activeMod } from "../active-data.js";
import { MonsterFields, MoveFields } from "../fields.js";
import { spriteOf } from "../sprites.js";
import { TryTrainer } from "./try-trainer.js";

type FieldsProps = SideProps<string> & { stats: TuxemonStats };

/** Its fields also serve the monsters that stand under other keys than a side's, such as a party's. */
export interface GameKit extends Kit<GameLink> {
  FieldsUnder: FunctionComponent<FieldsProps>;
  InventedSpeciesFields: FunctionComponent<SideProps<string>>;
}

const Thresholds = lazy(async () => (await import("./thresholds.js")).Thresholds);

function ConditionFields(): JSX.Element {
  return (
    <div class="fields">
      <PinField event="hit" label="It hits" />
      <InputField name="assume.hits" label="Strikes that land" placeholder="By chance" />
      <SelectField name="field.foes" label="Foes in play" none="One" options={choices({ 2: "Two" })} />
      <InputField name="field.hour" label="Hour, 0 to 23" placeholder="12" />
      <SelectField name="field.indoors" label="Place" none="Outdoors" options={choices({ true: "Indoors" })} />
    </div>
  );
}

export function gameKit(link: GameLink, dex: Dex): GameKit {
  const data = activeMod().imported?.data;
  const types = dex.types.all;
  const items = dex.items.all
    .filter(({ kind }) => kind === "held")
    .toSorted((one, other) => Number(one.unreleased ?? 0) - Number(other.unreleased ?? 0))
    .map(({ slug, name, unreleased }) => ({ slug, name: unreleased ? `${name} (unreleased?)` : name }));
  const statuses = dex.statuses.all.filter(({ effects }) => effects.length > 0);

  function FieldsUnder({ side, owner, stats }: FieldsProps): JSX.Element {
    const grid = { statNames, owner };
    const extraFields = (
      <>
        <SelectField name={`${side}.status`} label="Status" owner={owner} none="None" options={statuses} />
        <SelectField name={`${side}.item`} label="Held item" owner={owner} none="None" options={items} />
        <SelectField name={`${side}.currentTypes`} label="Changed type" owner={owner} none="Its own" options={types} />
        <InputField name={`${side}.bond`} label="Bond" owner={owner} placeholder={String(startingBond)} />
      </>
    );
    return (
      <MonsterFields {...{ side, owner, stats, extraFields }} tastes={dex.data.tastes} stagesLabel="Stages">
        <StatGrid {...grid} name={`${side}.ivs`} label="IVs" hint="0 to 15" />
        <StatGrid {...grid} name={`${side}.training`} label="Training" hint="150 each, 300 in all" />
        <StatGrid {...grid} name={`${side}.custom`} label="Custom boosts" />
      </MonsterFields>
    );
  }

  return {
    link,
    loading: () => ["tuxemon", { data }],
    statNames,
    moveWord: "Technique",
    points: { noun: "training points", key: "training" },
    plainBuild: "IVs of 0, no training, no tastes and no item",
    spriteOf,
    shapeOf: (profile) => Object.values((profile as GameProfile).shape),
    detailsTitle: "HP left, status, IVs, training",
    FieldsUnder,
    MonsterFields: (props) => (
      <FieldsUnder {...props} stats={link.profile(useScenario().scenario, props.side).stats as TuxemonStats} />
    ),
    DuelExtras: () => <TryTrainer link={link} />,
    InventedSpeciesFields: ({ side, owner }) => (
      <div class="fields">
        <TypesField name={`${side}.types`} {...{ owner, types }} />
        <SelectField name={`${side}.shape`} label="Shape" owner={owner} options={dex.shapes.all} />
        <InputField name={`${side}.catchRate`} label="Catch rate" owner={owner} placeholder="100" />
      </div>
    ),
    InventedMoveFields: () => (
      <MoveFields types={types}>
        <InputField name="move.power" label="Power, 0 to 3" takes="decimal" />
        <InputField name="move.accuracy" label="Accuracy, %" takes="decimal" placeholder="100" />
      </MoveFields>
    ),
    ConditionFields,
    AttackExtras: ({ exchange }) => (
      <Fold title="What would it take?" isNeeded={useScenario().hasProblem("hits")}>
        <Thresholds {...{ link, exchange }} />
      </Fold>
    ),
  };
}
