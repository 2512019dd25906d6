import type { JSX } from "preact";
import { formatSigned } from "../../../lib/format.js";
import { genders, type Stat, statNames, stats, trainingIn } from "../../../lib/pokemon/vocabulary.js";
import { InputField, SelectField } from "../../controls/fields.js";
import { StatGrid } from "../../controls/stat-grid.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { NamedSelect } from "./named-select.js";
import type { LinkedSideProps } from "./set-fields.js";
import { SoFarFields } from "./so-far-fields.js";

const stages = [6, 5, 4, 3, 2, 1, -1, -2, -3, -4, -5, -6].map((by) => ({ slug: String(by), name: formatSigned(by) }));

export function MonsterFields({ link, side, owner }: LinkedSideProps): JSX.Element {
  const { scenario, text } = useScenario();
  const { dex } = link.rules(scenario);
  const training = trainingIn(dex);
  const ivsKey = `${side}.ivs`;
  const showsIvs = dex.loadedAs !== "champions" || stats.some((stat) => text(`${ivsKey}.${stat}`));
  const final = useAnswer((scenario) => link.rules(scenario).stats(link.monster(scenario, side)));
  // From the text, so that the total keeps counting while it is over the cap.
  const spent = stats.reduce((sum, stat) => sum + (Number(text(`${side}.evs.${stat}`)) || 0), 0);
  const spare = training.total - spent;
  const total = `${spent} of ${training.total}${spent > 0 ? `, ${Math.abs(spare)} ${spare < 0 ? "over" : "left"}` : ""}`;
  const grid = { statNames, owner };
  // Special has one IV and one EV in generations 1 and 2, and in the first it is one stat. What a link sets stays shown.
  function gridOf(key: string, lacking: Stat[]): typeof grid {
    const names = Object.entries({ ...statNames, ...(lacking.length > 0 && { spa: "Spc" }) });
    const shown = names.filter(([stat]) => !lacking.includes(stat as Stat) || text(`${side}.${key}.${stat}`));
    return { statNames: Object.fromEntries(shown) as typeof statNames, owner };
  }
  const hasDvs = dex.generation <= 2;
  return (
    <>
      <StatGrid
        {...gridOf("evs", hasDvs ? ["spd"] : [])}
        name={`${side}.evs`}
        label={training.label}
        hint={hasDvs ? "0 to 252 each" : total}
        placeholder={() => training.usual}
      />
      {showsIvs && (
        <StatGrid
          {...gridOf("ivs", hasDvs ? ["hp", "spd"] : [])}
          name={ivsKey}
          label="IVs"
          hint={hasDvs ? "0 to 31, twice the DV" : "0 to 31"}
          placeholder={() => 31}
        />
      )}
      <StatGrid
        {...grid}
        name={`${side}.stats`}
        label="Final stats"
        hint="type one to pin it"
        placeholder={(stat) => final[stat as Stat]}
      />
      <StatGrid
        {...gridOf("stages", dex.generation === 1 ? ["spd"] : [])}
        name={`${side}.stages`}
        label="Stages"
        range={[-6, 6]}
      />
      <div class="fields">
        <SelectField name={`${side}.stages.accuracy`} label="Accuracy stage" owner={owner} none="0" options={stages} />
        <SelectField name={`${side}.stages.evasion`} label="Evasion stage" owner={owner} none="0" options={stages} />
        <InputField name={`${side}.hp`} label="HP left" owner={owner} placeholder={String(final.hp)} whole={final.hp} />
        {(dex.generation > 1 || text(`${side}.gender`)) && (
          <NamedSelect name={`${side}.gender`} label="Gender" owner={owner} none="Default" catalogue={genders} />
        )}
        <SoFarFields {...{ link, side, owner }} />
      </div>
    </>
  );
}
