import type { ComponentChildren, JSX } from "preact";
import { type Named, titleCase } from "../../lib/names.js";
import type { TasteRecord } from "../../lib/tuxemon/dataset.js";
import { statOfTaste } from "../../lib/tuxemon/engine.js";
import type { TuxemonStats } from "../../lib/tuxemon/types.js";
import { ranges, statNames } from "../../lib/tuxemon/vocabulary.js";
import { InputField, SelectField, TypesField } from "../controls/fields.js";
import { StatGrid } from "../controls/stat-grid.js";
import type { SideProps } from "../views/kit.js";

/** The fields that both Tuxemon rule sets have. */

export const named = (slugs: readonly string[]): Named[] => slugs.map((slug) => ({ slug, name: titleCase(slug) }));

export const rangeChoices: Named[] = named(ranges);

export function TasteFields({
  side,
  owner,
  tastes,
}: SideProps<string> & { tastes: readonly TasteRecord[] }): JSX.Element {
  const field = (kind: TasteRecord["kind"], label: string, sign: string): JSX.Element => {
    const options = tastes
      .filter((taste) => taste.kind === kind)
      .map((taste) => ({ slug: taste.slug, name: `${taste.name} (${sign}${statNames[statOfTaste(taste) ?? "hp"]})` }));
    return <SelectField name={`${side}.${kind}`} none="None" {...{ label, owner, options }} />;
  };
  return (
    <>
      {field("warm", "Warm taste", "+")}
      {field("cold", "Cold taste", "−")}
    </>
  );
}

interface MonsterProps extends SideProps<string> {
  tastes: readonly TasteRecord[];
  stats: TuxemonStats;
  stagesLabel: string;
  /** The rule set's own fields beside the tastes, and its own rows of stats. */
  extraFields?: ComponentChildren;
  children: ComponentChildren;
}

export function MonsterFields({
  side,
  owner,
  tastes,
  stats,
  stagesLabel,
  extraFields,
  children,
}: MonsterProps): JSX.Element {
  const grid = { statNames, owner };
  return (
    <>
      <div class="fields">
        <InputField name={`${side}.hp`} label="HP left" owner={owner} placeholder={String(stats.hp)} whole={stats.hp} />
        {extraFields}
        <TasteFields {...{ side, owner, tastes }} />
      </div>
      {children}
      <StatGrid {...grid} name={`${side}.stages`} label={stagesLabel} range={[-6, 6]} />
      <StatGrid
        {...grid}
        name={`${side}.stats`}
        label="Final stats"
        hint="type one to pin it"
        placeholder={(stat) => stats[stat as keyof TuxemonStats]}
      />
    </>
  );
}

export function MoveFields({ types, children }: { types: readonly Named[]; children: ComponentChildren }): JSX.Element {
  return (
    <div class="fields">
      <SelectField name="move.range" label="Range" options={rangeChoices} />
      {children}
      <TypesField name="move.types" types={types} />
    </div>
  );
}
