import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { usualTier } from "../../../lib/go/raid-tier.js";
import { anyMove } from "../../../lib/go/raid-vocabulary.js";
import { tierNames } from "../../../lib/go/raid-words.js";
import type { GoSpeciesRecord } from "../../../lib/go/types.js";
import { weathers } from "../../../lib/go/vocabulary.js";
import { formatIvs } from "../../../lib/go/words.js";
import { type Named, titleCase } from "../../../lib/names.js";
import { isOn } from "../../../link/keys.js";
import { clearing } from "../../../link/scenario.js";
import { choices, Field, InputField, Select, SelectField } from "../../controls/fields.js";
import { Fold } from "../../controls/panels.js";
import { Switches, Toggle } from "../../controls/switches.js";
import { Emblem } from "../../parts/emblem.js";
import { Picker } from "../../parts/picker.js";
import { TypeChips } from "../../parts/type-chips.js";
import { useScenario } from "../../session/use-scenario.js";
import type { ViewProps } from "../fields.js";

const tiers = choices(tierNames);
export const weatherChoices = weathers.map((slug) => ({ slug, name: titleCase(slug) }));
export const friends = choices({
  none: "None",
  good: "Good",
  great: "Great",
  ultra: "Ultra",
  best: "Best",
  "above-best": "Above Best",
});
const boosts = choices({ none: "None", "other-type": "Any, of another type", "same-type": "Any, of each move’s type" });
const kinds = { megas: "Megas", shadows: "Shadows", legendaries: "Legendaries", eliteMoves: "Elite moves" };

function BossMove({ link, boss, kind }: ViewProps & { boss: GoSpeciesRecord; kind: "fast" | "charged" }): JSX.Element {
  const name = `boss.${kind}`;
  const chosen = link.rules.dex.moves.find(useScenario().text(name));
  const options = useMemo((): Named[] => {
    const own = link.rules.learnset(boss.slug)[kind].filter(({ mark }) => !mark);
    const stray = chosen && !own.some(({ slug }) => slug === chosen.slug) ? [chosen] : [];
    return [{ slug: anyMove, name: "Average" }, ...own, ...stray];
  }, [link, boss, chosen]);
  return <SelectField {...{ name, options }} label={`Its ${kind} move`} none="Unknown" />;
}

export function BossCard({ link }: ViewProps): JSX.Element {
  const { scenario, edit } = useScenario();
  const { dex } = link.rules;
  const boss = dex.species.find(scenario.boss ?? "") as GoSpeciesRecord;
  return (
    <section class="card monster" data-tone="b" aria-label="Boss">
      <p class="monster-line">
        <strong>Boss</strong> <TypeChips types={boss.types} /> <span>Base {formatIvs(boss.baseStats)}</span>
      </p>
      <div class="monster-head">
        <Emblem types={boss.types} shape={Object.values(boss.baseStats)} />
        <Field name="boss" label="Boss’s species">
          {(control) => (
            <Picker
              {...control}
              options={dex.species.all}
              shown={boss.name}
              onPick={(slug) => edit((whole) => ({ ...clearing(whole, "boss"), boss: slug }))}
            />
          )}
        </Field>
      </div>
      <div class="fields">
        <Field name="boss.tier" label="Tier">
          {(control) => (
            <Select
              {...control}
              options={tiers}
              value={scenario["boss.tier"] ?? usualTier(dex, boss)}
              onPick={(tier) => edit({ "boss.tier": tier })}
            />
          )}
        </Field>
        <SelectField name="raid.weather" label="Weather" options={weatherChoices} />
        <BossMove {...{ link, boss }} kind="fast" />
        <BossMove {...{ link, boss }} kind="charged" />
      </div>
    </section>
  );
}

export function RaidOptions({ link }: ViewProps): JSX.Element {
  const { scenario, reads, edit, hasProblem } = useScenario();
  const megas = useMemo(
    () => [...boosts, ...link.rules.dex.species.all.filter(({ isMega, isPredicted }) => isMega && !isPredicted)],
    [link],
  );
  const toggles = Object.entries(kinds).map(([key, label]) => ({ name: `raid.${key}`, label }));
  return (
    <div class="card folds">
      <Fold title="Attackers and boosts" isNeeded={hasProblem("raid")}>
        <Switches label="What the attackers may be and have" switches={[]}>
          {toggles
            .filter(({ name }) => reads(name))
            .map(({ name, label }) => (
              <Toggle
                key={name}
                {...{ name, label }}
                isOn={isOn(scenario, name)}
                onChange={(on) => edit({ [name]: String(on) })}
              />
            ))}
        </Switches>
        <div class="fields">
          <InputField name="raid.level" label="Attackers’ level" takes="decimal" />
          <SelectField name="raid.friendship" label="Friend present" options={friends} />
          <SelectField name="raid.megaBoost" label="Ally’s Mega" options={megas} />
        </div>
      </Fold>
    </div>
  );
}
