import type { FunctionComponent, JSX } from "preact";
import { shownName } from "../../../lib/go/matchup-words.js";
import type { GoMonster } from "../../../lib/go/types.js";
import { formatIvs } from "../../../lib/go/words.js";
import { entrantText } from "../../../link/go/arena-questions.js";
import { foesText, movesText } from "../../../link/go/matchup-table.js";
import { Notes } from "../../controls/panels.js";
import { CardAnswer } from "../../views/cards/parts.js";
import { Progress } from "../../work/progress.js";
import type { ViewProps } from "../fields.js";
import { DuelFigure, Plan, ShieldTable } from "./duel-parts.js";
import { MatchupNames, TallyFigure } from "./outcome.js";
import { withArenaStyles } from "./styles.js";
import { useDuel, useMatchups } from "./use-arena.js";

/** A wiki's reader did not ask for a minute of work. The site searches in full. */
const effort = 1 / 4;

function Entrant({
  link: { rules },
  monster,
  moves,
}: ViewProps & { monster: GoMonster; moves?: readonly string[] }): JSX.Element {
  const known = moves ?? monster.moves ?? rules.bestMoves(monster)[0]?.moves ?? [];
  return (
    <p class="hint">
      {entrantText(rules, monster)}: {movesText(rules.dex, known)}
    </p>
  );
}

export const VersusCard: FunctionComponent<ViewProps> = withArenaStyles(({ link }: ViewProps) => {
  const duel = useDuel(link, effort);
  const { monsters, league, result, work } = duel;
  const [own, foe] = [monsters.a, monsters.b].map((each) => shownName(link.rules.profile(each).name, each));
  return (
    <>
      <div>
        <p class="verdict">
          {own} vs {foe}
        </p>
        <p class="hint">
          {league.name}, as {own}
        </p>
      </div>
      <CardAnswer>
        <DuelFigure {...duel} />
      </CardAnswer>
      {!duel.obstacle && <ShieldTable {...duel} />}
      <Progress label="Progress of the duels" work={work} />
      {result && <Plan side="a" sentences={result.plan} />}
      <div>
        <Entrant link={link} monster={monsters.a} moves={result?.moves.a} />
        <Entrant link={link} monster={monsters.b} moves={result?.moves.b} />
      </div>
      <Notes notes={duel.notes} />
    </>
  );
});

export const MatchupsCard: FunctionComponent<ViewProps> = withArenaStyles(({ link }: ViewProps) => {
  const { question, obstacle, work } = useMatchups(link, effort);
  const { a, compare, shields } = question;
  const report = work.partial;
  const other = compare && formatIvs(link.rules.profile(compare).ivs);
  return (
    <>
      <div>
        <p class="verdict">{shownName(link.rules.profile(a).name, a)}</p>
        <p class="hint">{report ? `Against ${foesText(question, report.total)}` : question.league.name}</p>
      </div>
      <CardAnswer>{obstacle ? <p class="verdict">{obstacle}</p> : <TallyFigure {...{ report, shields }} />}</CardAnswer>
      <Progress label="Progress of the duels" work={work} />
      {report && <MatchupNames {...{ report, other }} />}
      <Entrant link={link} monster={a} />
      <Notes notes={report?.notes ?? []} />
    </>
  );
});
