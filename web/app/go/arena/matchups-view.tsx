import type { FunctionComponent, JSX } from "preact";
import type { GoMatchup } from "../../../lib/go/matchup-types.js";
import { formatRating, shownName } from "../../../lib/go/matchup-words.js";
import { statNames } from "../../../lib/go/vocabulary.js";
import { formatIvs } from "../../../lib/go/words.js";
import { fitted, isFitted } from "../../../link/go/arena.js";
import { type MatchupsQuestion, type MatchupsReport, rankOneIvs } from "../../../link/go/arena-questions.js";
import type { GoLink } from "../../../link/go/format.js";
import { foesText, matchupTable, movesText } from "../../../link/go/matchup-table.js";
import { valueOfSaved } from "../../../link/go/saved.js";
import { placing } from "../../../link/monster.js";
import { type Changes, clearing, type Scenario } from "../../../link/scenario.js";
import { Layout, Panel } from "../../controls/panels.js";
import { StatGrid } from "../../controls/stat-grid.js";
import { Toggle } from "../../controls/switches.js";
import { type Column, Table } from "../../controls/table.js";
import { ExportButtons } from "../../parts/export-buttons.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { Held, Progress } from "../../work/progress.js";
import type { ViewProps } from "../fields.js";
import { MonsterNotes } from "../monster-notes.js";
import { EntrantCard, ivChanges, LeaguePanel } from "./fields.js";
import { FoesPanel } from "./foe-list.js";
import { MatchupNames, Outcome, TallyFigure } from "./outcome.js";
import { withArenaStyles } from "./styles.js";
import { useMatchups } from "./use-arena.js";

interface Asked extends ViewProps {
  question: MatchupsQuestion;
}

/** The very duel of a row: from full HP and no energy, and at the foe's own level if it has one. */
function opening(link: GoLink, { a, league }: MatchupsQuestion, row: GoMatchup, whole: Scenario): Changes {
  const { shields, ...foe } = row.foe;
  const isFoeFitted = fitted(link.rules, foe, league).level === foe.level;
  return {
    ...clearing(whole, "a.hp", "a.stages", "a.energy"),
    ...placing(link, whole, "b", valueOfSaved(link, foe)),
    ...(isFitted(whole) && isFoeFitted ? { levels: "league" } : { levels: "own", "a.level": String(a.level) }),
    "b.shields": String(shields),
    view: "duel",
  };
}

function CompareFields({ link, question: { a, compare, league } }: Asked): JSX.Element {
  const { edit } = useScenario();
  const [own, best] = useAnswer(() => [link.rules.profile(a).ivs, rankOneIvs(link.rules, a, league)] as const);
  const other = formatIvs(own) === formatIvs(best) ? { attack: 15, defense: 15, stamina: 15 } : best;
  const second = compare && link.rules.profile(compare);
  return (
    <>
      <div class="switches">
        <Toggle
          label="Compare with other IVs"
          isOn={compare !== undefined}
          onChange={(isOn) => edit(ivChanges("compare", isOn ? other : undefined))}
        />
      </div>
      {second && (
        <StatGrid
          name="compare.ivs"
          label="Other IVs"
          hint={`level ${second.level}, ${second.stats.cp} CP`}
          placeholder={() => 15}
          statNames={statNames}
        />
      )}
    </>
  );
}

function Rows({ link, question, report }: Asked & { report: MatchupsReport }): JSX.Element {
  const { edit } = useScenario();
  const { rules } = link;
  const [own = "", other] = [question.a, question.compare].map((each) => each && formatIvs(rules.profile(each).ivs));
  const name: Column<GoMatchup> = {
    id: "name",
    label: "Foe",
    value: (row) => row.name,
    cell: (row) => (
      <button type="button" class="row-link" onClick={() => edit((whole) => opening(link, question, row, whole))}>
        <span>
          {row.name}
          {row.isFlipped && <strong> · flips</strong>}
        </span>
        <small>{movesText(rules.dex, row.foe.moves)}</small>
      </button>
    ),
  };
  const spread = (id: string, label: string, of: (row: GoMatchup) => GoMatchup["compared"]): Column<GoMatchup> => ({
    id,
    label,
    value: (row) => of(row)?.rating ?? 0,
    cell: (row) => (
      <>
        <Outcome outcome={of(row) ?? row} />
        <small>{formatRating(of(row)?.rating ?? 0)}</small>
      </>
    ),
  });
  const figures: Column<GoMatchup>[] = other
    ? [spread("rating", own, (row) => row), spread("compared", other, (row) => row.compared)]
    : [
        { id: "win", label: "Result", value: (row) => row.win, cell: (row) => <Outcome outcome={row} /> },
        { id: "rating", label: "Rating", value: (row) => row.rating, cell: (row) => formatRating(row.rating) },
      ];
  return (
    <Panel title="Matchups">
      <div class="matchups stack">
        <Table label="Matchups" columns={[name, ...figures]} rows={report.rows} />
      </div>
      <p class="hint">A percentage is your chance to win. Tap a foe to see the duel.</p>
      <ExportButtons name="go-matchups" table={() => matchupTable(rules, question, report)} />
    </Panel>
  );
}

export const MatchupsView: FunctionComponent<ViewProps> = withArenaStyles(({ link }: ViewProps) => {
  const { question, obstacle, work } = useMatchups(link);
  const { a, compare, league, foes, shields } = question;
  const report = work.partial;
  const count = report?.total ?? (typeof foes === "number" ? foes : foes.length);
  const answer = (
    <>
      <div class="answer-title">
        <h2>
          Your {shownName(link.rules.profile(a).name, a)} vs {foesText(question, count)}
        </h2>
      </div>
      {obstacle ? <p class="verdict">{obstacle}</p> : <TallyFigure {...{ report, shields }} />}
      <Progress label="Progress of the duels" work={work} />
    </>
  );
  const inputs = (
    <>
      <EntrantCard {...{ link, league }} side="a" monster={a}>
        <CompareFields {...{ link, question }} />
      </EntrantCard>
      <LeaguePanel link={link} />
      <FoesPanel link={link} rows={report?.rows ?? []} />
    </>
  );
  const other = compare && formatIvs(link.rules.profile(compare).ivs);
  const notes = (
    <Held isWaiting={work.isRunning}>
      {report?.rows[0] && (
        <div class="card">
          <MatchupNames {...{ report, other }} />
        </div>
      )}
      <MonsterNotes link={link} notes={report?.notes ?? []} />
    </Held>
  );
  return (
    <Layout {...{ answer, notes }} isBusy={work.isRunning} left={inputs}>
      <Held isWaiting={work.isRunning}>{report?.rows[0] && <Rows {...{ link, question, report }} />}</Held>
    </Layout>
  );
});
