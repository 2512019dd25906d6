import type { JSX } from "preact";
import { type Attacks, attacksOf, type Exchange, exchangeOf } from "../../../link/exchange.js";
import { attackerOf, choosingMove, custom, type Side } from "../../../link/monster.js";
import type { Scenario } from "../../../link/scenario.js";
import { Layout, Panel } from "../../controls/panels.js";
import { Trailing } from "../../controls/trailing.js";
import { CopyLine } from "../../parts/copy-button.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { AnswerNotes } from "../answer-notes.js";
import type { Kit } from "../kit.js";
import { MonsterCard } from "../monster-card.js";
import { SwapButton } from "../swap-button.js";
import { AttackAnswer, titleOf } from "./answer.js";
import { AnyMove, Conditions } from "./conditions.js";
import { DamageChart } from "./damage-chart.js";
import { MoveList } from "./move-list.js";
import { Working } from "./working.js";

type Props = { kit: Kit };

/** The answer needs only the attacker's half of the exchange, which the other parts then share. */
const halves = new WeakMap<Scenario, Partial<Record<Side, Attacks>>>();

const keptAttacksOf: typeof attacksOf = (link, scenario, side) => {
  const kept = halves.get(scenario) ?? {};
  halves.set(scenario, kept);
  kept[side] ??= attacksOf(link, scenario, side);
  return kept[side];
};

const useExchange = ({ link }: Kit): Exchange => useAnswer((scenario) => exchangeOf(link, scenario, keptAttacksOf));

function BattleAnswer({ kit }: Props): JSX.Element {
  const { scenario, edit } = useScenario();
  const { link } = kit;
  const attacker = attackerOf(scenario);
  const attacks = keptAttacksOf(link, scenario, attacker);
  const { chosen, best } = attacks;
  const choose = (side: Side, move?: string): void => edit((whole) => choosingMove(link, whole, side, move));
  if (!chosen) {
    return (
      <p class="empty">
        {link.profile(scenario, attacker).name} knows no {kit.moveWord.toLowerCase()}.{" "}
        <button type="button" class="link" onClick={() => choose(attacker, custom)}>
          Give it a custom one
        </button>
      </p>
    );
  }
  const { result } = chosen;
  const title = titleOf(link, scenario, attacks, result);
  const hasBetter = link.profile(scenario, "a").moves.length > 0 && (attacker === "b" || chosen !== best);
  return (
    <AttackAnswer {...{ kit, result, title }}>
      {hasBetter && (
        <button type="button" class="link" onClick={() => choose("a")}>
          Your best
        </button>
      )}
    </AttackAnswer>
  );
}

function BattleNotes({ kit }: Props): JSX.Element | null {
  const result = useExchange(kit).chosen?.result;
  if (!result) return null;
  return (
    <>
      {kit.BelowAnswer && <kit.BelowAnswer result={result} />}
      {result.effects.length > 0 && (
        <ul class="effects" aria-label="What else it does">
          {result.effects.map((effect) => (
            <li key={effect}>{effect}</li>
          ))}
        </ul>
      )}
      <AnswerNotes kit={kit} notes={result.notes} remarks={result.remarks} />
    </>
  );
}

function Fighter({ kit, side }: Props & { side: Side }): JSX.Element {
  const exchange = useExchange(kit);
  return (
    <MonsterCard {...{ kit, side }}>
      <MoveList {...{ kit, exchange, side }} />
    </MonsterCard>
  );
}

function BattleDetails({ kit }: Props): JSX.Element {
  const exchange = useExchange(kit);
  const result = exchange.chosen?.result;
  return (
    <>
      <div class="card folds">
        <Conditions kit={kit} />
        <AnyMove kit={kit} />
        {result && kit.AttackExtras && <kit.AttackExtras exchange={exchange} />}
        {result && <Working result={result} />}
      </div>
      {result && result.outcomes.length > 1 && (
        <Panel title="Chance by damage, in one use">
          <DamageChart result={result} />
        </Panel>
      )}
      {result && <CopyLine text={result.text} />}
    </>
  );
}

/** It reads no state itself, so that a keystroke draws the answer alone before the paint. */
export function BattleView({ kit }: Props): JSX.Element {
  return (
    <Layout
      answer={<BattleAnswer kit={kit} />}
      notes={
        <Trailing>
          <BattleNotes kit={kit} />
        </Trailing>
      }
      left={
        <Trailing>
          <Fighter kit={kit} side="a" />
          <SwapButton />
        </Trailing>
      }
      right={
        <Trailing>
          <Fighter kit={kit} side="b" />
        </Trailing>
      }
    >
      <Trailing>
        <BattleDetails kit={kit} />
      </Trailing>
    </Layout>
  );
}
