import type { JSX } from "preact";
import { formatSigned } from "../../lib/format.js";
import type { GoAttackResult } from "../../lib/go/types.js";
import { charges, weathers } from "../../lib/go/vocabulary.js";
import { type Named, titleCase } from "../../lib/names.js";
import { battleKindIn, showingMove, typeNamed } from "../../link/go/damage.js";
import { custom, otherSide, type Side } from "../../link/monster.js";
import { owners } from "../../link/words.js";
import { choices, InputField, SelectField } from "../controls/fields.js";
import { Fold, Layout, Panel } from "../controls/panels.js";
import { Switches } from "../controls/switches.js";
import { CopyLine } from "../parts/copy-button.js";
import { lazy } from "../parts/lazy.js";
import { useAnswer, useKept, useScenario } from "../session/use-scenario.js";
import { Working } from "../views/battle/working.js";
import { SwapButton } from "../views/swap-button.js";
import { DamageAnswer } from "./damage-answer.js";
import { gymSwitch, MonsterCard, shadowSwitch, type ViewProps } from "./fields.js";
import { Figures } from "./figures.js";
import { MonsterNotes } from "./monster-notes.js";
import { MoveTiles } from "./move-tiles.js";

const MovesField = lazy(async () => (await import("./moves-field.js")).MovesField);
const MoveTable = lazy(async () => (await import("./move-table.js")).MoveTable);
const BestSets = lazy(async () => (await import("./move-table.js")).BestSets);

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
      <Switches label="How the target meets it" switches={[{ name: "field.dodged", label: "Dodged" }]} />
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
      <Switches label="How the target meets it" switches={[{ name: "field.shielded", label: "Shielded" }]} />
    </>
  );
}

function BattlePanel({
  link,
  isTrainerBattle,
  isOwn,
}: ViewProps & { isTrainerBattle: boolean; isOwn: boolean }): JSX.Element {
  const { edit, scenario } = useScenario();
  const namedType = typeNamed(scenario.move);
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
    <Panel title={isOwn ? "Move and battle" : "Battle"}>
      <fieldset class="segments" aria-label="Kind of battle">
        {setting("Gym or raid", false)}
        {setting("Trainer battle", true)}
      </fieldset>
      {isOwn && (
        <>
          <div class="fields">
            <SelectField
              name="move.type"
              label="Move type"
              options={link.rules.dex.types.all}
              none={namedType ? titleCase(namedType) : "Its first type"}
            />
            <InputField name="move.power" label="Power" takes="decimal" />
          </div>
          <p class="hint">
            Use the move’s power for {isTrainerBattle ? "trainer battles" : "gyms and raids"}, or tap a real move.
          </p>
        </>
      )}
      {isTrainerBattle ? <TrainerFields /> : <GymFields />}
      {!isOwn && (
        <button type="button" class="more" onClick={() => edit(showingMove(custom))}>
          Enter a type and power instead
        </button>
      )}
    </Panel>
  );
}

const nearbyCount = 8;

function Breakpoints({ result, level, side }: { result: GoAttackResult; level: number; side: Side }): JSX.Element {
  const [showsAll, setShowsAll] = useKept("all breakpoints", false);
  const all = result.breakpoints;
  const reached = all.filter((point) => point.level <= level).length - 1;
  const first = Math.max(0, Math.min(all.length - nearbyCount, reached - 2));
  const shown = showsAll ? all : all.slice(first, first + nearbyCount);
  return (
    <Panel title="Breakpoints">
      <Figures
        label="Breakpoints"
        headings={[side === "a" ? "From your level" : "From the foe’s level", "Damage"]}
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
  const { scenario: read, hasProblem } = useScenario();
  const use = battleKindIn(read);
  const isTrainerBattle = use === "trainer";
  const { result, move, side, profiles, hits } = useAnswer((scenario) => {
    const input = link.attack(scenario);
    const onBoth = <T,>(of: (side: Side) => T): Record<Side, T> => ({ a: of("a"), b: of("b") });
    return {
      result: link.rules.attack(input),
      move: typeof input.move === "string" ? link.rules.dex.moves.find(input.move) : undefined,
      side: link.attacker(scenario),
      profiles: onBoth((each) => link.rules.profile(link.monster(scenario, each))),
      hits: onBoth((each) => link.hits(scenario, each)),
    };
  });
  const { level } = profiles[side];
  const foeHp = profiles.b.stats.hp;
  const tiles = (of: Side): JSX.Element => (
    <MoveTiles side={of} use={use} hits={hits[of]} chosen={of === side ? move?.slug : undefined} />
  );
  const picker = (of: Side): JSX.Element => (
    <Fold
      title="Change moves"
      summary={read[`${of}.moves`] ? undefined : hits[of].length > 0 ? "the best by our estimate" : "none in the data"}
      isNeeded={hasProblem(`${of}.moves`)}
    >
      <MovesField {...{ link, use }} side={of} />
    </Fold>
  );
  const attacker = (
    <>
      <MonsterCard link={link} side="a" lead={tiles("a")}>
        <Switches label="Your state" switches={[shadowSwitch("a")]} />
        {picker("a")}
      </MonsterCard>
      <SwapButton />
    </>
  );
  const defender = (
    <MonsterCard link={link} side="b" lead={tiles("b")}>
      <Switches
        label="Foe’s state"
        switches={isTrainerBattle ? [shadowSwitch("b")] : [shadowSwitch("b"), gymSwitch("b")]}
      />
      <div class="fields">
        <InputField name="b.hp" label="HP left" owner={owners.b} placeholder={String(foeHp)} whole={foeHp} />
      </div>
      {picker("b")}
    </MonsterCard>
  );
  return (
    <Layout
      answer={
        <DamageAnswer
          {...{ result, level, isTrainerBattle }}
          title={`${owners[side]} ${result.move.name} on ${profiles[otherSide(side)].name}`}
        />
      }
      notes={<MonsterNotes link={link} notes={result.notes} />}
      left={attacker}
      right={defender}
    >
      <BattlePanel {...{ link, isTrainerBattle }} isOwn={!move} />
      {result.breakpoints.length > 1 && <Breakpoints {...{ result, level, side }} />}
      <div class="card folds">
        {link.rules.learnset(link.monster(read, "a").species).fast.length > 0 && (
          <>
            <Fold title={`All of ${profiles.a.name}’s moves`}>
              <MoveTable link={link} />
            </Fold>
            <Fold title={`Best sets against ${profiles.b.name}`}>
              <BestSets link={link} />
            </Fold>
          </>
        )}
        <Working result={result} />
      </div>
      <CopyLine text={result.text} />
    </Layout>
  );
}
