import type { JSX } from "preact";
import { formatSigned } from "../../lib/format.js";
import type { GoAttackResult } from "../../lib/go/types.js";
import { charges, weathers } from "../../lib/go/vocabulary.js";
import { type Named, titleCase } from "../../lib/names.js";
import { isOn } from "../../link/keys.js";
import { owners } from "../../link/words.js";
import { choices, InputField, SelectField } from "../controls/fields.js";
import { Layout, Panel } from "../controls/panels.js";
import { Switches } from "../controls/switches.js";
import { CopyLine } from "../parts/copy-button.js";
import { useAnswer, useKept, useScenario } from "../session/use-scenario.js";
import { Working } from "../views/battle/working.js";
import { SwapButton } from "../views/swap-button.js";
import { DamageAnswer } from "./damage-answer.js";
import { gymSwitch, MonsterCard, shadowSwitch, type ViewProps } from "./fields.js";
import { Figures } from "./figures.js";
import { MonsterNotes } from "./monster-notes.js";

const named = (slugs: readonly string[]): Named[] => slugs.map((slug) => ({ slug, name: titleCase(slug) }));
const friends = choices({ good: "Good", great: "Great", ultra: "Ultra", best: "Best", "above-best": "Above Best" });
const megas = choices({ "other-type": "Another type", "same-type": "The move’s type" });
const stageNames = [4, 3, 2, 1, -1, -2, -3, -4].map((stage) => ({ slug: String(stage), name: formatSigned(stage) }));

function GymFields(): JSX.Element {
  return (
    <>
      <div class="fields">
        <SelectField name="field.weather" label="Weather" options={named(weathers.slice(1))} none="None" />
        <SelectField name="field.friendship" label="Friend present" options={friends} none="None" />
        <SelectField name="field.megaBoost" label="Ally’s Mega" options={megas} none="None" />
      </div>
      <Switches label="How the foe meets it" switches={[{ name: "field.dodged", label: "Dodged" }]} />
    </>
  );
}

function TrainerFields(): JSX.Element {
  return (
    <>
      <div class="fields">
        <SelectField name="a.stages.attack" label="Your Attack stage" options={stageNames} none="0" />
        <SelectField name="b.stages.defense" label="Foe’s Defense stage" options={stageNames} none="0" />
        <SelectField name="field.charge" label="Charge" options={named(charges)} />
      </div>
      <Switches label="How the foe meets it" switches={[{ name: "field.shielded", label: "Shielded" }]} />
    </>
  );
}

function MovePanel({ link, isTrainerBattle }: ViewProps & { isTrainerBattle: boolean }): JSX.Element {
  const { edit } = useScenario();
  const setting = (label: string, withTrainers: boolean): JSX.Element => (
    <button
      type="button"
      aria-pressed={withTrainers === isTrainerBattle}
      onClick={() => edit({ "field.trainerBattle": withTrainers ? "true" : undefined })}
    >
      {label}
    </button>
  );
  return (
    <Panel title="Move and battle">
      <fieldset class="segments" aria-label="Kind of battle">
        {setting("Gym or raid", false)}
        {setting("Trainer battle", true)}
      </fieldset>
      <div class="fields">
        <SelectField name="move.type" label="Move type" options={link.rules.dex.types.all} none="Its first type" />
        <InputField name="move.power" label="Power" takes="decimal" />
      </div>
      <p class="hint">
        {isTrainerBattle
          ? "Use the move’s power for trainer battles."
          : "Use the move’s power for gyms and raids. A raid boss’s own HP and multipliers are not covered."}
      </p>
      {isTrainerBattle ? <TrainerFields /> : <GymFields />}
    </Panel>
  );
}

const nearbyCount = 8;

function Breakpoints({ result, level }: { result: GoAttackResult; level: number }): JSX.Element {
  const [showsAll, setShowsAll] = useKept("all breakpoints", false);
  const all = result.breakpoints;
  const reached = all.filter((point) => point.level <= level).length - 1;
  const first = Math.max(0, Math.min(all.length - nearbyCount, reached - 2));
  const shown = showsAll ? all : all.slice(first, first + nearbyCount);
  return (
    <Panel title="Breakpoints">
      <Figures
        label="Breakpoints"
        headings={["From your level", "Damage"]}
        rows={shown.map((point) => [point.level, point.damage])}
        marked={showsAll ? reached : reached - first}
      />
      {all.length > nearbyCount && (
        <button type="button" class="more" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show the nearest" : `Show all ${all.length}`}
        </button>
      )}
    </Panel>
  );
}

export function BattleView({ link }: ViewProps): JSX.Element {
  const isTrainerBattle = isOn(useScenario().scenario, "field.trainerBattle");
  const { result, target, level } = useAnswer((scenario) => {
    const input = link.attack(scenario);
    const { profile, attack } = link.rules;
    return { result: attack(input), target: profile(input.defender).name, level: profile(input.attacker).level };
  });
  const attacker = (
    <>
      <MonsterCard link={link} side="a">
        <Switches label="Your state" switches={[shadowSwitch("a")]} />
      </MonsterCard>
      <SwapButton />
    </>
  );
  const defender = (
    <MonsterCard link={link} side="b">
      <Switches
        label="Foe’s state"
        switches={isTrainerBattle ? [shadowSwitch("b")] : [shadowSwitch("b"), gymSwitch("b")]}
      />
      <div class="fields">
        <InputField
          name="b.hp"
          label="HP left"
          owner={owners.b}
          placeholder={String(result.maxHp)}
          whole={result.maxHp}
        />
      </div>
    </MonsterCard>
  );
  return (
    <Layout
      answer={<DamageAnswer {...{ result, level }} title={`Your ${result.move.name} on ${target}`} />}
      notes={<MonsterNotes link={link} notes={result.notes} />}
      left={attacker}
      right={defender}
    >
      <MovePanel {...{ link, isTrainerBattle }} />
      {result.breakpoints.length > 1 && <Breakpoints {...{ result, level }} />}
      <div class="card folds">
        <Working result={result} />
      </div>
      <CopyLine text={result.text} />
    </Layout>
  );
}
