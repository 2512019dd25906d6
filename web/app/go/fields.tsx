import type { ComponentChildren, JSX } from "preact";
import { statNames } from "../../lib/go/vocabulary.js";
import { formatIvs } from "../../lib/go/words.js";
import type { GoLink } from "../../link/go/format.js";
import { isCustom, type Side } from "../../link/monster.js";
import { owners } from "../../link/words.js";
import { TypesField } from "../controls/fields.js";
import { StatGrid } from "../controls/stat-grid.js";
import type { Switch } from "../controls/switches.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import { SideCard } from "../views/side-card.js";

export interface ViewProps {
  link: GoLink;
}

export const shadowSwitch = (side: Side): Switch => ({
  name: `${side}.shadow`,
  label: "Shadow",
  clears: [`${side}.purified`, `${side}.lucky`],
});

export const priceSwitches: readonly Switch[] = [
  shadowSwitch("a"),
  { name: "a.purified", label: "Purified", clears: ["a.shadow"] },
  { name: "a.lucky", label: "Lucky", clears: ["a.shadow"] },
];

export const gymSwitch = (side: Side): Switch => ({
  name: `${side}.gymDefender`,
  label: "Defends a gym",
});

interface CardProps extends ViewProps {
  side?: Side;
  /** Stands before its IVs. */
  lead?: ComponentChildren;
  children?: ComponentChildren;
}

export function MonsterCard({ link, side = "a", lead, children }: CardProps): JSX.Element {
  const { text } = useScenario();
  const { dex, profile } = link.rules;
  const { types, baseStats } = useAnswer((scenario) => profile(link.monster(scenario, side)));
  const owner = owners[side];
  return (
    <SideCard
      {...{ side, types }}
      species={dex.species}
      shape={Object.values(baseStats)}
      fact={`Base ${formatIvs(baseStats)}`}
      hasHalfLevels
    >
      {isCustom(text(side)) && (
        <>
          <StatGrid name={`${side}.baseStats`} label="Base stats" {...{ statNames, owner }} />
          <div class="fields">
            <TypesField name={`${side}.types`} owner={owner} types={dex.types.all} />
          </div>
        </>
      )}
      {lead}
      <StatGrid name={`${side}.ivs`} label="IVs" hint="0 to 15" placeholder={() => 15} {...{ statNames, owner }} />
      {children}
    </SideCard>
  );
}
