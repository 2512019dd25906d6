import type { JSX } from "preact";
import { factsThatApply } from "../../lib/format.js";
import type { GoLeagueStanding } from "../../lib/go/standing-types.js";
import { rankText } from "../../lib/go/standing-words.js";
import type { GoEntrant, GoRank } from "../../lib/go/types.js";
import { levels } from "../../lib/go/vocabulary.js";
import { formatCount, formatIvs, formatShareOfBest, formatStat } from "../../lib/go/words.js";
import type { GoLink } from "../../link/go/format.js";
import type { Scenario } from "../../link/scenario.js";
import { InputField } from "../controls/fields.js";
import { Layout, Panel } from "../controls/panels.js";
import { Bar } from "../parts/bar.js";
import { useAnswer, useScenario, useSession } from "../session/use-scenario.js";
import { Cost } from "./cost.js";
import { MonsterCard, type ViewProps } from "./fields.js";
import { Figures } from "./figures.js";
import { LeagueField } from "./league-field.js";
import { MonsterNotes } from "./monster-notes.js";
import { SavePokemon } from "./saved.js";
import { StandingsPanel, useStandings } from "./standings.js";

interface Standing {
  title: string;
  /** The league, with whichever limits are not the usual ones. */
  limits: string;
  ranking: GoRank;
  /** Its own entry, or why it has none. */
  own: GoEntrant | string;
}

function standingOf(link: GoLink, scenario: Scenario): Standing {
  const { name, ivs } = link.rules.profile(link.monster(scenario, "a"));
  const league = { ...link.league(scenario), species: link.ranked(scenario) };
  const form = scenario.as && ` as ${link.rules.dex.species.nameOf(scenario.as)}`;
  const isUnderFloor = Math.min(...Object.values(ivs)) < (league.ivFloor ?? 0);
  const ranking = link.rules.rank({ ...league, ivs: isUnderFloor ? undefined : ivs, top: 20 });
  const title = `${name} ${formatIvs(ivs)}${form ?? ""}`;
  const { cpCap, levelCap, ivFloor } = ranking;
  const limits = factsThatApply([
    link.leagueRecord(scenario)?.name ?? `${cpCap} CP league`,
    levelCap !== levels.poweredUp && `up to Lv ${levelCap}`,
    ivFloor > 0 && `IVs from ${ivFloor}`,
  ]).join(" · ");
  if (isUnderFloor) return { title, limits, ranking, own: `An IV is under the floor of ${ranking.ivFloor}.` };
  return { title, limits, ranking, own: ranking.rank === null ? "It is over the cap." : ranking };
}

function RankAnswer({
  title,
  limits,
  ranking,
  own,
  overFits,
}: Standing & { overFits?: GoLeagueStanding }): JSX.Element {
  return (
    <>
      <div class="answer-title">
        <h2>{title}</h2>
        <span class="hint">{limits}</span>
      </div>
      {typeof own === "string" ? (
        <p class="verdict">No rank. {own}</p>
      ) : (
        <>
          <p class="answer-figure">
            <span>
              Rank <strong>{formatCount(own.rank)}</strong> of {formatCount(ranking.count)}
            </span>{" "}
            <span>{formatShareOfBest(own.shareOfBest)} of the best</span>
          </p>
          <Bar thick parts={[[own.shareOfBest, "a"]]} />
          <p class="odds">
            Best at{" "}
            <span class="odd">
              level <strong>{own.level}</strong>
            </span>{" "}
            <span class="odd">
              <strong>{own.cp}</strong> CP
            </span>{" "}
            {overFits && (
              <span class="odd">
                All that fit: <strong>{rankText(overFits, "rank ").toLowerCase()}</strong>
              </span>
            )}
          </p>
        </>
      )}
    </>
  );
}

function Comparison({ own, best }: { own: GoEntrant; best: GoEntrant }): JSX.Element {
  const row = (name: string, of: (entrant: GoEntrant) => string | number) => [name, of(own), of(best)];
  const rows = [
    row("IVs", ({ ivs }) => formatIvs(ivs)),
    row("Level", ({ level }) => level),
    row("Attack", ({ attack }) => formatStat(attack)),
    row("Defense", ({ defense }) => formatStat(defense)),
    row("HP", ({ hp }) => hp),
    row("Product", ({ product }) => formatCount(Math.floor(product))),
  ];
  return (
    <Panel title="Beside the best">
      <Figures label="Beside the best" headings={["Figure", "Yours", "Rank 1"]} rows={rows} marked={rows.length - 1} />
      <p class="hint">
        Rank is the players’ own measure: Attack × Defense × HP at the highest level within the cap. Attack raises CP
        most, so a low Attack IV often ranks best.
      </p>
    </Panel>
  );
}

function BestLevel({ link, evolutionCandy }: ViewProps & { evolutionCandy?: number | null }): JSX.Element {
  const { from, level, to, cost, notes } = useAnswer((scenario) => ({
    from: link.rules.profile(link.monster(scenario, "a")).level,
    ...link.rules.leagueCost(link.leaguePowerUp(scenario)),
  }));
  return (
    <Panel title="Cost of its best level">
      {cost && to && level && from <= level ? (
        <>
          <p class="hint">
            {from < to ? `From level ${from} to ${to}.` : `It is at level ${from} already.`}
            {Boolean(evolutionCandy) && ` Evolving takes ${evolutionCandy} more candy.`}
          </p>
          <Cost cost={{ ...cost, notes }} />
        </>
      ) : (
        <p>
          At level {from} it is over this league’s limit, and cannot go back to {level}.
        </p>
      )}
    </Panel>
  );
}

/** Each goes on with the form that is ranked. */
function NextSteps({ link, title }: ViewProps & { title: string }): JSX.Element {
  const { scenario, edit } = useScenario();
  const { news } = useSession();
  function open(view: string): void {
    const count = link.fits(scenario)?.count ?? 0;
    edit((whole) => ({ ...(scenario.as && link.evolving(whole, scenario.as)), levels: "league", view }));
    // Evolving leaves the reading behind, and with it the note that says this.
    if (scenario.as && count > 1)
      news.value = [`These are for ${title}; ${formatCount(count)} spreads fit your reading`];
  }
  const views = { everyone: "Counters", duel: "Who wins", breakpoints: "Breakpoints" };
  return (
    <Panel title="In battle">
      <p class="hint">For {title}. It duels at the league’s level.</p>
      <div class="buttons">
        {Object.entries(views).map(([view, label], place) => (
          <button key={view} type="button" class={place === 0 ? "primary" : undefined} onClick={() => open(view)}>
            {label}
          </button>
        ))}
        <SavePokemon link={link} />
      </div>
    </Panel>
  );
}

export function LeagueView({ link }: ViewProps): JSX.Element {
  const standing = useAnswer((scenario) => standingOf(link, scenario));
  const { best, notes } = standing.ranking;
  const own = typeof standing.own === "string" ? undefined : standing.own;
  const { scenario } = useScenario();
  const standings = useStandings(link);
  const slug = link.rules.dex.species.find(scenario.as ?? "")?.slug;
  const form = slug ? standings.forms.find(({ species }) => species === slug) : standings.forms[0];
  const inLeague = form?.leagues.find(({ league }) => league === link.leagueRecord(scenario)?.slug);
  const overFits = standings.fits > 1 && standing.ranking.ivFloor === 0 ? inLeague : undefined;
  const inputs = (
    <>
      <MonsterCard link={link} />
      <Panel title="League">
        <LeagueField link={link} />
        <div class="fields go-three">
          {!scenario.league && <InputField name="cpCap" label="CP cap" />}
          <InputField name="levelCap" label="Level cap" takes="decimal" />
          <InputField name="ivFloor" label="IV floor" />
        </div>
      </Panel>
    </>
  );
  return (
    <Layout
      answer={<RankAnswer {...standing} overFits={overFits} />}
      notes={<MonsterNotes {...{ link, notes }} />}
      left={inputs}
    >
      {own && <BestLevel link={link} evolutionCandy={form?.evolutionCandy} />}
      {own && <NextSteps link={link} title={standing.title} />}
      <StandingsPanel {...{ link, standings }} said={notes} />
      {own && best[0] && <Comparison own={own} best={best[0]} />}
      {best.length > 0 && (
        <Panel title="The best spreads">
          <Figures
            label="The best spreads"
            headings={["Rank", "IVs", "Level", "CP", "Of best"]}
            rows={best.map((each) => [
              each.rank,
              formatIvs(each.ivs),
              each.level,
              each.cp,
              formatShareOfBest(each.shareOfBest),
            ])}
            marked={best.findIndex(({ ivs }) => own && formatIvs(ivs) === formatIvs(own.ivs))}
          />
        </Panel>
      )}
    </Layout>
  );
}
