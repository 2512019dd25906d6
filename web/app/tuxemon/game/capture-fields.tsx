import type { JSX } from "preact";
import { daytimes } from "../../../lib/tuxemon/game/capture.js";
import { genders } from "../../../lib/tuxemon/game/monster-input.js";
import type { GameProfile } from "../../../lib/tuxemon/game/types.js";
import type { Side } from "../../../link/monster.js";
import { owners } from "../../../link/words.js";
import { InputField, SelectField } from "../../controls/fields.js";
import { Fold, Panel } from "../../controls/panels.js";
import { useScenario } from "../../session/use-scenario.js";
import { named, TasteFields } from "../fields.js";
import type { GameKit } from "./kit.js";
import { PlainCard } from "./plain-card.js";

function ChangedType({ kit, side }: { kit: GameKit; side: Side }): JSX.Element {
  const options = kit.link.rules(useScenario().scenario).dex.types.all;
  return (
    <SelectField
      name={`${side}.currentTypes`}
      label="Changed type"
      owner={owners[side]}
      none="Its own"
      options={options}
    />
  );
}

export function WildCard({ kit, target }: { kit: GameKit; target: GameProfile }): JSX.Element {
  const { scenario, hasProblem } = useScenario();
  const { dex } = kit.link.rules(scenario);
  const [owner, full] = [owners.b, target.stats.hp];
  // A monster that has fainted cannot be caught.
  const statuses = dex.statuses.all
    .filter(({ slug }) => slug !== "faint")
    .map(({ slug, name, category }) => ({ slug, name: category === "negative" ? `${name} (bad)` : name }));
  return (
    <PlainCard kit={kit} side="b" fact={`Wild · ${full} HP`}>
      <div class="fields">
        <InputField name="b.hp" label="HP left" owner={owner} placeholder={`${full}, or 33%`} whole={full} />
        <SelectField name="b.status" label="Status" owner={owner} none="None" options={statuses} />
      </div>
      <Fold title="Gender, type, full HP" isNeeded={hasProblem("b.ivs", "b.training", "b.custom", "b.stats")}>
        <div class="fields">
          <SelectField name="b.gender" label="Gender" owner={owner} none="Unknown" options={named(genders)} />
          <ChangedType kit={kit} side="b" />
          <InputField name="b.stats.hp" label="Full HP" owner={owner} placeholder={String(full)} />
          <InputField name="b.ivs.hp" label="HP IV" owner={owner} placeholder="0" />
          <InputField name="b.training.hp" label="HP training" owner={owner} placeholder="0" />
          <InputField name="b.custom.hp" label="HP boost" owner={owner} placeholder="0" />
          <TasteFields side="b" owner={owner} tastes={dex.data.tastes} />
        </div>
      </Fold>
    </PlainCard>
  );
}

export function ThrowPanel({ kit }: { kit: GameKit }): JSX.Element {
  const { dex } = kit.link.rules(useScenario().scenario);
  return (
    <Panel title="The throw">
      <div class="fields">
        <SelectField name="ball" label="Ball" options={dex.balls.all} />
        <SelectField name="daytime" label="Time of day" options={named(daytimes)} />
      </div>
    </Panel>
  );
}

export function ThrowerCard({ kit }: { kit: GameKit }): JSX.Element {
  return (
    <PlainCard kit={kit} side="a">
      <p class="hint">Only the Xero and Omni balls look at your monster, to compare types.</p>
      <ChangedType kit={kit} side="a" />
    </PlainCard>
  );
}
