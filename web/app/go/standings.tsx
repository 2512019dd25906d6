import type { JSX } from "preact";
import type { GoFormStandings, GoLeagueStanding, GoStandings } from "../../lib/go/standing-types.js";
import { priceText, rankText, shortLeagueName } from "../../lib/go/standing-words.js";
import { formatCount } from "../../lib/go/words.js";
import { becoming, type GoLink } from "../../link/go/format.js";
import { choosingLeague } from "../../link/go/league.js";
import { isAmongFits, standingsOf } from "../../link/go/standings.js";
import { Notes, Panel } from "../controls/panels.js";
import { styledWith } from "../parts/styled.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import type { ViewProps } from "./fields.js";
import css from "./standings.css?inline";

export const useStandings = (link: GoLink, isBySeen?: boolean): GoStandings =>
  useAnswer((scenario) => link.rules.standings(standingsOf(link, scenario, isBySeen)), /^(a|seen|league|levelCap)\b/);

export const withStandingStyles = styledWith(css);

function Figures({ standing, fits }: { standing: GoLeagueStanding; fits: number }): JSX.Element {
  const { status, best, cost, withinCap } = standing;
  return (
    <>
      <span>{shortLeagueName(standing)}</span> <strong>{rankText(standing)}</strong>{" "}
      {best && fits === 1 && (
        <small class="go-standing-level">
          Lv {best.level}, {best.cp} CP
        </small>
      )}{" "}
      {cost && (
        <small class="go-standing-cost">
          {priceText(cost.least, cost.most)}
          {status === "maybe" && `; ${formatCount(fits - withinCap)} of the fits over the cap`}
        </small>
      )}
    </>
  );
}

interface ListProps {
  standings: GoStandings;
  /** Absent where the rows are only to be read. */
  onPick?(form: GoFormStandings, standing: GoLeagueStanding): void;
  isPicked?(form: GoFormStandings, standing: GoLeagueStanding): boolean;
}

/** Each form, with a row for each league. */
export const StandingList = withStandingStyles(({ standings: { forms, fits }, onPick, isPicked }: ListProps) => (
  <div class="go-standings">
    {forms.map((form, place) => (
      <div key={form.species}>
        <p>
          <strong>{form.name}</strong>{" "}
          {place > 0 && form.evolutionCandy !== null && <small>{form.evolutionCandy} more candy to evolve</small>}
        </p>
        <ul aria-label={form.name}>
          {form.leagues.map((standing) => (
            <li key={standing.league}>
              {onPick && standing.best ? (
                <button
                  type="button"
                  class="go-standing"
                  aria-current={isPicked?.(form, standing) || undefined}
                  onClick={() => onPick(form, standing)}
                >
                  <Figures {...{ standing, fits }} />
                </button>
              ) : (
                <div class="go-standing" data-out={!standing.best}>
                  <Figures {...{ standing, fits }} />
                </div>
              )}
            </li>
          ))}
        </ul>
      </div>
    ))}
  </div>
));

interface Props extends ViewProps {
  standings: GoStandings;
  /** The view's own notes, which are not said twice. */
  said: readonly string[];
}

/** A row opens League on that form. If the IVs are not yet known, it takes the worst that fit, so as to promise nothing. */
export function StandingsPanel({ link, standings, said }: Props): JSX.Element | null {
  const { scenario, view, edit } = useScenario();
  const { fits, forms, notes } = standings;
  if (fits === 0) return null;
  const isInLeague = view.id === "league";
  const formKey = (form: GoFormStandings): string | undefined => (form === forms[0] ? undefined : form.species);

  function open(form: GoFormStandings, { league, worst }: GoLeagueStanding): void {
    const isChosen = isInLeague && (fits === 1 || isAmongFits(link, scenario));
    const spread = worst && !isChosen && becoming({ ...worst, level: worst.from });
    edit({ ...spread, ...choosingLeague(league), as: formKey(form), view: "league" });
  }
  const isPicked = (form: GoFormStandings, { league }: GoLeagueStanding): boolean =>
    isInLeague &&
    formKey(form) === link.rules.dex.species.find(scenario.as ?? "")?.slug &&
    league === link.leagueRecord(scenario)?.slug;

  return (
    <Panel title={fits > 1 ? `In each league, over all ${formatCount(fits)} fits` : "In each league"}>
      <StandingList {...{ standings, isPicked }} onPick={open} />
      <p class="hint">
        Ranks are among all spreads, with the cost of the league’s level. Tap one to open that league
        {fits > 1 && ", with the lowest ranked fit until you pick one"}.
      </p>
      <Notes notes={notes.filter((note) => !said.includes(note))} />
    </Panel>
  );
}
