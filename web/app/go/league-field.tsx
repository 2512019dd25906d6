import type { JSX } from "preact";
import { leagues, mainLeagues } from "../../lib/go/vocabulary.js";
import { choosingCap, choosingLeague } from "../../link/go/league.js";
import { Field, Select } from "../controls/fields.js";
import { useScenario } from "../session/use-scenario.js";
import type { ViewProps } from "./fields.js";

/** Edits `league` and `cpCap`: a button for each usual cap, and a list of the season's cups. */
export function LeagueField({ link }: ViewProps): JSX.Element {
  const { scenario, edit } = useScenario();
  const cups = link.rules.dex.leagues.all.filter(({ slug }) => !mainLeagues.some((main) => main === slug));
  const picked = link.leagueRecord(scenario)?.slug;
  return (
    <>
      <fieldset class="segments" name="cpCap" aria-label="League">
        {leagues.map(({ name, cpCap }) => (
          <button
            key={name}
            type="button"
            aria-pressed={picked ? choosingLeague(picked).cpCap === String(cpCap) : scenario.cpCap === String(cpCap)}
            onClick={() => edit(choosingCap(cpCap))}
          >
            {name}
          </button>
        ))}
      </fieldset>
      <Field name="league" label="This season’s cups">
        {(control) => (
          <Select
            {...control}
            options={cups}
            none="None"
            value={picked ?? ""}
            onPick={(slug) => edit({ league: slug, cpCap: undefined })}
          />
        )}
      </Field>
    </>
  );
}
