import type { JSX } from "preact";
import { formatCount, formatIvs } from "../../lib/go/words.js";
import type { GoLink } from "../../link/go/format.js";
import { isAmongFits } from "../../link/go/standings.js";
import type { Scenario } from "../../link/scenario.js";
import { Notes } from "../controls/panels.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import type { ViewProps } from "./fields.js";

function doubtAbout(link: GoLink, scenario: Scenario): string | undefined {
  const fits = link.fits(scenario);
  if (!fits) return undefined;
  const ivs = formatIvs(link.rules.profile(link.monster(scenario, "a")).ivs);
  const reading = `your reading of ${link.reading(scenario).cp} CP`;
  if (!isAmongFits(link, scenario)) return `These figures are for ${ivs}, which does not fit ${reading}.`;
  return fits.count > 1 ? `${ivs} is one of ${formatCount(fits.count)} spreads that fit ${reading}.` : undefined;
}

/** A view's notes, led by a warning if its IVs could be taken for a finding of the IV finder's, and are not one. */
export function MonsterNotes({ link, notes }: ViewProps & { notes: readonly string[] }): JSX.Element {
  const { edit } = useScenario();
  const doubt = useAnswer((scenario) => doubtAbout(link, scenario), /^(a|seen)\b/);
  return (
    <Notes notes={doubt ? [doubt, ...notes] : notes}>
      {doubt && (
        <button type="button" class="link" onClick={() => edit({ view: "ivs" })}>
          See what fits
        </button>
      )}
    </Notes>
  );
}
