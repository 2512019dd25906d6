import type { JSX } from "preact";
import { choosingMove, custom, otherSide, type Side } from "../../../link/battle.js";
import { exchangeOf } from "../../../link/exchange.js";
import { Layout, Notes, Panel } from "../../controls/panels.js";
import { CopyButton } from "../../parts/copy-button.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";
import { MonsterCard } from "../monster-card.js";
import { SwapButton } from "../swap-button.js";
import { AttackAnswer } from "./answer.js";
import { AnyMove, Conditions } from "./conditions.js";
import { DamageChart } from "./damage-chart.js";
import { MoveList } from "./move-list.js";
import { Working } from "./working.js";

export function BattleView({ kit }: { kit: Kit }): JSX.Element {
  const { edit } = useScenario();
  const exchange = useAnswer((scenario) => exchangeOf(kit.link, scenario));
  const { profiles, options, attacker, chosen } = exchange;
  const result = chosen?.result;
  const moveWord = kit.moveWord.toLowerCase();

  const card = (side: Side): JSX.Element => (
    <MonsterCard {...{ kit, side }}>
      <MoveList
        label={`${profiles[side].name}’s ${moveWord}s`}
        options={options[side]}
        chosen={chosen}
        onPick={(move) => edit(choosingMove(kit.link, side, move))}
      />
    </MonsterCard>
  );

  const answer = result ? (
    <>
      <AttackAnswer result={result} target={profiles[otherSide(attacker)].name} />
      {kit.AnswerExtras && <kit.AnswerExtras result={result} />}
    </>
  ) : (
    <p class="empty">
      {profiles[attacker].name} knows no {moveWord}.{" "}
      <button type="button" class="link" onClick={() => edit({ move: custom })}>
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
      <Notes notes={result.notes}>{kit.NoteAction && <kit.NoteAction />}</Notes>
    </>
  );

  return (
    <Layout {...{ answer, notes }} left={[card("a"), <SwapButton key="swap" />]} right={card("b")}>
      {result && (
        <Panel title="Chance by damage, in one use">
          <DamageChart result={result} />
          <div class="copy-line">
            <p>{result.text}</p>
            <CopyButton label="Copy" text={() => result.text} />
          </div>
        </Panel>
      )}
      <div class="card folds">
        {result && <Working result={result} />}
        {result && kit.AttackExtras && <kit.AttackExtras exchange={exchange} />}
        <AnyMove kit={kit} />
        <Conditions kit={kit} />
      </div>
    </Layout>
  );
}
