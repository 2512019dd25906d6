import type { JSX } from "preact";
import { type Exchange, exchangeOf } from "../../../link/exchange.js";
import { choosingMove, custom, type Side } from "../../../link/monster.js";
import { Layout, Panel } from "../../controls/panels.js";
import { CopyLine } from "../../parts/copy-button.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { AnswerNotes } from "../answer-notes.js";
import type { Kit } from "../kit.js";
import { MonsterCard } from "../monster-card.js";
import { SwapButton } from "../swap-button.js";
import { AttackAnswer } from "./answer.js";
import { AnyMove, Conditions } from "./conditions.js";
import { DamageChart } from "./damage-chart.js";
import { MoveList } from "./move-list.js";
import { Working } from "./working.js";

function titleOf({ profiles, attacker, chosen, best }: Exchange): string {
  const move = chosen?.result.move.name;
  if (attacker === "b") return `Foe’s ${move} on your ${profiles.a.name}`;
  return `${chosen === best.a && chosen?.result.max ? "Use" : "Your"} ${move} on ${profiles.b.name}`;
}

export function BattleView({ kit }: { kit: Kit }): JSX.Element {
  const { edit } = useScenario();
  const exchange = useAnswer((scenario) => exchangeOf(kit.link, scenario));
  const { profiles, attacker, chosen, best } = exchange;
  const result = chosen?.result;
  const moveWord = kit.moveWord.toLowerCase();
  const choose = (side: Side, move?: string): void => edit((whole) => choosingMove(kit.link, whole, side, move));

  const card = (side: Side): JSX.Element => (
    <MonsterCard {...{ kit, side }}>
      <MoveList {...{ kit, exchange, side }} />
    </MonsterCard>
  );

  const answer = result ? (
    <AttackAnswer {...{ kit, result }} title={titleOf(exchange)}>
      {best.a && chosen !== best.a && (
        <button type="button" class="link" onClick={() => choose("a")}>
          Your best
        </button>
      )}
    </AttackAnswer>
  ) : (
    <p class="empty">
      {profiles[attacker].name} knows no {moveWord}.{" "}
      <button type="button" class="link" onClick={() => choose(attacker, custom)}>
        Give it a custom one
      </button>
    </p>
  );

  const notes = result && (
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

  return (
    <Layout {...{ answer, notes }} left={[card("a"), <SwapButton key="swap" />]} right={card("b")}>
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
    </Layout>
  );
}
