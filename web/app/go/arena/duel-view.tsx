import type { FunctionComponent, JSX } from "preact";
import { formatRating, headlineOf, shieldsText, shownName } from "../../../lib/go/matchup-words.js";
import { doubtOf } from "../../../lib/win-chance.js";
import { entrantText } from "../../../link/go/arena-questions.js";
import { movesText } from "../../../link/go/matchup-table.js";
import { type Side, sides } from "../../../link/monster.js";
import { owners } from "../../../link/words.js";
import { InputField } from "../../controls/fields.js";
import { Fold, Layout, Panel } from "../../controls/panels.js";
import { StatGrid } from "../../controls/stat-grid.js";
import { CopyLine } from "../../parts/copy-button.js";
import { useScenario } from "../../session/use-scenario.js";
import { useCaption } from "../../views/caption.js";
import { SwapButton } from "../../views/swap-button.js";
import { Held, Progress } from "../../work/progress.js";
import type { ViewProps } from "../fields.js";
import { MonsterNotes } from "../monster-notes.js";
import { DuelFigure, PlanPanel, ShieldTable, TimelinePanel } from "./duel-parts.js";
import { EntrantCard, LeaguePanel } from "./fields.js";
import { withArenaStyles } from "./styles.js";
import { useDuel } from "./use-arena.js";

const stageNames = { attack: "Attack", defense: "Defense" };

function StartFold({ side, maxHp }: { side: Side; maxHp: number }): JSX.Element {
  const { hasProblem } = useScenario();
  const owner = owners[side];
  return (
    <Fold title="Starting energy, HP and stages" isNeeded={hasProblem(`${side}.hp`, `${side}.energy`)}>
      <div class="fields">
        <InputField name={`${side}.energy`} label="Energy" owner={owner} placeholder="0" />
        <InputField name={`${side}.hp`} label="HP left" owner={owner} placeholder={String(maxHp)} whole={maxHp} />
      </div>
      <StatGrid name={`${side}.stages`} label="Stages" range={[-4, 4]} statNames={stageNames} owner={owner} />
    </Fold>
  );
}

export const DuelView: FunctionComponent<ViewProps> = withArenaStyles(({ link }: ViewProps) => {
  const { edit } = useScenario();
  const caption = useCaption();
  const duel = useDuel(link);
  const { league, monsters, shields, work, result } = duel;
  const { rules } = link;
  const profiles = { a: rules.profile(monsters.a), b: rules.profile(monsters.b) };
  const [own, foe] = sides.map((side) => shownName(profiles[side].name, monsters[side]));
  const isWaiting = work.isRunning && !result;

  const card = (side: Side): JSX.Element => (
    <EntrantCard {...{ link, side, league }} monster={monsters[side]}>
      <StartFold side={side} maxHp={profiles[side].stats.hp} />
    </EntrantCard>
  );
  const left = (
    <>
      {card("a")}
      <SwapButton />
    </>
  );
  const right = (
    <>
      {card("b")}
      <LeaguePanel link={link} />
    </>
  );
  const answer = (
    <Held isWaiting={isWaiting}>
      <div class="answer-title">
        <h2>
          Your {own} vs {foe}
        </h2>
        <span class="hint">{league.name}</span>
      </div>
      <DuelFigure {...duel} />
    </Held>
  );
  const notes = !duel.obstacle && (
    <>
      <Panel title="By shields">
        <ShieldTable {...duel} />
        <p class="hint">Battle ratings are out of 1000.</p>
        <Progress label="Progress of the duels" work={work} />
      </Panel>
      <Held isWaiting={isWaiting}>
        <MonsterNotes link={link} notes={duel.notes} />
        {result && <PlanPanel result={result} />}
      </Held>
    </>
  );
  const fighter = (side: Side): string =>
    `${entrantText(rules, monsters[side])} (${movesText(rules.dex, result?.moves[side] ?? [])})`;
  const doubt = result && doubtOf(result);
  return (
    <Layout {...{ answer, notes, left, right }} isBusy={isWaiting}>
      <Held isWaiting={isWaiting}>
        {result && (
          <>
            <TimelinePanel result={result} hp={{ a: profiles.a.hp, b: profiles.b.hp }} />
            <CopyLine
              text={caption(
                `Your ${fighter("a")} against ${fighter("b")}, with ${shieldsText(shields)}`,
                `${headlineOf(result)}${doubt && ` (${doubt})`}, rating ${formatRating(result.rating)}`,
              )}
            />
          </>
        )}
      </Held>
      <button type="button" class="more" onClick={() => edit({ view: "everyone" })}>
        See {own}’s counters
      </button>
    </Layout>
  );
});
