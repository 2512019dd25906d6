import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DesignProfile } from "../../../lib/tuxemon/design/types.js";
import type { Dex } from "../../../lib/tuxemon/dex.js";
import { statOfTaste } from "../../../lib/tuxemon/engine.js";
import { statNames } from "../../../lib/tuxemon/vocabulary.js";
import { readGroup } from "../../../link/keys.js";
import type { DesignLink } from "../../../link/tuxemon/design.js";
import { choices, InputField, SelectField, TypesField } from "../../controls/fields.js";
import { StatGrid } from "../../controls/stat-grid.js";
import { lazy } from "../../parts/lazy.js";
import { useAnswer } from "../../session/use-scenario.js";
import { PinField } from "../../views/battle/conditions.js";
import type { Kit, SideProps } from "../../views/kit.js";
import { activeMod } from "../active-data.js";
import { MonsterFields, MoveFields } from "../fields.js";
import { spriteOf } from "../sprites.js";

export type DesignKit = Kit<DesignLink>;

const lifeStages = choices({ original: "Original", middle: "Middle", final: "Final" });
const tasteScopes = choices({ stat: "The whole stat", "base-term": "The last term, as printed" });

export function TasteScopeField(): JSX.Element {
  return <SelectField name="tasteScope" label="A taste scales" options={tasteScopes} />;
}

function ConditionFields(): JSX.Element {
  return (
    <div class="fields">
      <InputField name="damageDivisor" label="Damage divisor" takes="decimal" />
      <TasteScopeField />
      <InputField name="field.multipliers" label="Other multipliers" takes="decimals" placeholder="1.2, 0.5" />
      <PinField event="critical" label="Critical hits" />
    </div>
  );
}

const DivisorSearch = lazy(async () => (await import("./divisor-search.js")).DivisorSearch);

function OfferDivisor({ kit }: { kit: Kit }): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  if (isAsked) return <DivisorSearch kit={kit} />;
  return (
    <button type="button" class="link" onClick={() => setAsked(true)}>
      Make fights last three turns
    </button>
  );
}

export function designKit(link: DesignLink, dex: Dex): DesignKit {
  const tastes = dex.data.tastes.filter((taste) => statOfTaste(taste) !== "hp");
  const data = activeMod().imported?.data;
  const types = dex.types.all;

  function DesignMonsterFields({ side, owner }: SideProps): JSX.Element {
    const { stats, caps } = useAnswer((scenario) => link.rules(scenario).profile(link.monster(scenario, side)));
    const grid = { statNames, owner };
    return (
      <MonsterFields {...{ side, owner, tastes, stats }} stagesLabel="Steps">
        <StatGrid {...grid} name={`${side}.experience`} label="Experience" hint={`up to ${caps.total} in all`} />
        <StatGrid {...grid} name={`${side}.subElement`} label="Sub-element" range={[-1, 1]} />
      </MonsterFields>
    );
  }

  return {
    link,
    loading: (scenario) => ["tuxemon-design", { ...readGroup(scenario, "", link.optionKeys), data }],
    statNames,
    moveWord: "Technique",
    points: { noun: "Experience", key: "experience" },
    plainBuild: "no Experience and no tastes",
    spriteOf,
    shapeOf: (profile) => Object.values((profile as DesignProfile).stars),
    detailsTitle: "HP left, steps, tastes, Experience",
    MonsterFields: DesignMonsterFields,
    InventedSpeciesFields: ({ side, owner }) => (
      <>
        <StatGrid {...{ statNames, owner }} name={`${side}.stars`} label="Body stars" range={[1, 5]} />
        <div class="fields">
          <TypesField name={`${side}.types`} {...{ owner, types }} />
          <SelectField name={`${side}.lifeStage`} label="Life stage" owner={owner} options={lifeStages} />
        </div>
      </>
    ),
    InventedMoveFields: () => (
      <MoveFields types={types}>
        <InputField name="move.power" label="Base Power, %" takes="decimal" />
        <InputField name="move.criticalChance" label="Critical chance, %" takes="decimal" placeholder="12.5" />
        <InputField name="move.accuracy" label="Accuracy, %" takes="decimal" placeholder="100" />
      </MoveFields>
    ),
    ConditionFields,
    remedy: { code: "printedDamage", Action: OfferDivisor },
  };
}
