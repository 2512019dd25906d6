import type { JSX } from "preact";
import { formatSigned, plural } from "../../../lib/format.js";
import { toNumber } from "../../../lib/number-text.js";
import type { GameBattleGain } from "../../../lib/tuxemon/game/training-types.js";
import type { GameMonster, LightGameRules } from "../../../lib/tuxemon/game/types.js";
import { noStats } from "../../../lib/tuxemon/input.js";
import type { Trainer } from "../../../lib/tuxemon/types.js";
import { statNames } from "../../../lib/tuxemon/vocabulary.js";
import type { Changes, Scenario } from "../../../link/scenario.js";
import {
  battleGain,
  battlesUntil,
  evolutionOf,
  evolutionsOf,
  itemGain,
  targetLevel,
} from "../../../link/tuxemon/training.js";
import { choices, InputField, SelectField } from "../../controls/fields.js";
import { Layout, Notes, Panel } from "../../controls/panels.js";
import { useAnswer } from "../../session/use-scenario.js";
import { MonsterCard } from "../../views/monster-card.js";
import { FoeList } from "../foe-list.js";
import { TrainersPanel } from "../trainers-panel.js";
import { ApplyButton, CapMeters, pointsText, settingPoints } from "../training-parts.js";
import type { GameKit } from "./kit.js";
import { RewardFields } from "./reward-fields.js";

interface Props {
  kit: GameKit;
}

function useTraining<T>(kit: GameKit, ask: (scenario: Scenario, rules: LightGameRules, monster: GameMonster) => T): T {
  return useAnswer((scenario) => ask(scenario, kit.link.rules(scenario), kit.link.monster(scenario, "a")));
}

/** The changes that make `gain` the monster's own. One at full HP stays so. */
function applying(gain: GameBattleGain & { evolvedInto?: string }, monster: GameMonster): Changes {
  return {
    ...(gain.evolvedInto && { a: gain.evolvedInto, "a.acquisition": undefined }),
    ...settingPoints("a.training", gain.training),
    ...(gain.level > monster.level && settingPoints("a.stats", noStats)),
    ...(monster.hp !== undefined && { "a.hp": String(gain.hp) }),
    "a.level": String(gain.level),
    "a.totalExperience": String(gain.totalExperience),
    "a.bond": String(gain.bond),
  };
}

function pointsSentence({ gained, lostToCaps }: GameBattleGain): string {
  const [kept, lost] = [pointsText(gained, formatSigned), pointsText(lostToCaps, String)];
  return `Training points: ${kept || "none"}.${lost && ` The caps stop ${lost}.`}`;
}

function BattlePanel({ kit }: Props): JSX.Element {
  const { gain, monster, levelStart, dex } = useTraining(kit, (scenario, rules, monster) => ({
    gain: battleGain(scenario, rules, monster),
    levelStart: rules.experienceForLevel(monster.level, monster.experienceGroup),
    dex: rules.dex,
    monster,
  }));
  return (
    <Panel title="After a battle">
      <FoeList dex={dex} />
      <div class="fields">
        <SelectField name="reward.from" label="They are" options={choices({ wild: "Wild", trainer: "A trainer’s" })} />
      </div>
      <p class="verdict">
        Earns {gain.experienceGained} experience{gain.level > monster.level && ` and reaches level ${gain.level}`}.{" "}
        {pointsSentence(gain)}
      </p>
      <p class="hint">
        It then has {gain.totalExperience} experience and a bond of {gain.bond}.
      </p>
      <ApplyButton label="Apply battle" changes={applying(gain, monster)} />
      <RewardFields levelStart={levelStart} />
    </Panel>
  );
}

function UntilPanel({ kit }: Props): JSX.Element {
  const { result, monster, level, needed, evolutions } = useTraining(kit, (scenario, rules, monster) => {
    const level = targetLevel(scenario, monster);
    const needed = rules.experienceForLevel(level, monster.experienceGroup);
    return {
      result: battlesUntil(scenario, rules, monster),
      monster,
      level,
      needed,
      evolutions: evolutionsOf(rules, monster),
    };
  });
  const { battles } = result;
  const evolved = evolutions.find(({ slug }) => slug === result.evolvedInto);
  const noBattles = battles === null ? "Never: this battle gives it no experience." : "It is there already.";
  return (
    <Panel title={`How many of these until level ${level}?`}>
      <div class="fields">
        <InputField name="until.level" label="Level to reach" placeholder={String(level)} />
        {evolutions.length > 0 && (
          <SelectField name="until.evolveInto" label="Evolving into" none="It stays as it is" options={evolutions} />
        )}
      </div>
      <p class="verdict">{battles ? `${plural(battles, "battle")}. ${pointsSentence(result)}` : noBattles}</p>
      <p class="hint">
        Level {level} needs {needed} experience in all.{evolved && ` By then it has evolved into ${evolved.name}.`}
      </p>
      <ApplyButton label="Apply them all" changes={battles ? applying(result, monster) : undefined} />
    </Panel>
  );
}

function ItemPanel({ kit }: Props): JSX.Element {
  const { item, training, gained, lostToCaps } = useTraining(kit, itemGain);
  const changes = gained > 0 ? settingPoints("a.training", training) : undefined;
  return (
    <Panel title="With an item">
      <div class="fields">
        <SelectField name="item.stat" label="Stat" owner="Item" options={choices(statNames)} />
        <InputField name="item.amount" label="Points" owner="Item" placeholder={String(gained + lostToCaps)} />
      </div>
      <p class="verdict">
        {item ?? "It"} gives {gained > 0 ? `${gained}.` : "nothing: there is no room."}{" "}
        {gained > 0 && lostToCaps > 0 && `The caps stop ${lostToCaps}.`}
      </p>
      <ApplyButton label="Apply item" changes={changes} />
    </Panel>
  );
}

function trainers(scenario: Scenario, rules: LightGameRules, monster: GameMonster): Trainer[] {
  const level = Number(toNumber(scenario["train.level"] ?? String(monster.level)));
  return rules.trainers({ monster, stat: scenario["train.stat"] ?? "", level });
}

export function GameTraining({ kit }: { kit: GameKit }): JSX.Element {
  const { profile, caps, notes, found } = useTraining(kit, (scenario, rules, monster) => ({
    profile: rules.profile(monster),
    caps: rules.caps(monster),
    notes: (evolutionOf(scenario, rules, monster) ? battlesUntil : battleGain)(scenario, rules, monster).notes,
    found: trainers(scenario, rules, monster),
  }));
  const title = `${profile.name} at level ${profile.level}`;
  return (
    <Layout
      answer={<CapMeters title={title} noun="training points" points={profile.training} caps={caps} />}
      notes={<Notes notes={[...notes, ...profile.notes]} />}
      left={<MonsterCard kit={kit} side="a" detailsTitle="HP left, bond, IVs, training" />}
      right={
        <>
          <BattlePanel kit={kit} />
          <UntilPanel kit={kit} />
        </>
      }
    >
      <ItemPanel kit={kit} />
      <TrainersPanel found={found} />
    </Layout>
  );
}
