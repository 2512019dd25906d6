import type { JSX } from "preact";
import type { TeamFormat } from "../../../lib/pokemon/sets/types.js";
import type { LightPokemonRules } from "../../../lib/pokemon/types.js";
import { generationName, generations } from "../../../lib/pokemon/vocabulary.js";
import { isOn } from "../../../link/keys.js";
import { Notes } from "../../controls/panels.js";
import { useScenario, useSession } from "../../session/use-scenario.js";
import { withChoosing } from "../formats/downloads.js";

interface Following {
  /** Says that the team in sight is played otherwise, with a button to follow it. */
  offer: JSX.Element | null;
  follow(play: TeamFormat | undefined): void;
}

/** Brings the page's generation, level and doubles into line with a team's. */
export function useTeamFormat(rules: LightPokemonRules, shown: TeamFormat | undefined): Following {
  const session = useSession();
  const { scenario } = useScenario();
  const differs = (play: TeamFormat | undefined): play is TeamFormat =>
    rules.name === "pokemon" &&
    play !== undefined &&
    generations.some((each) => each === play.generation) &&
    (play.generation !== rules.dex.loadedAs || play.doubles !== isOn(scenario, "field.doubles"));

  function follow(play: TeamFormat | undefined): void {
    if (differs(play))
      void withChoosing(session, ({ chooseFormat }) => chooseFormat(session, { ...play, slug: play.format }, true));
  }

  if (!differs(shown)) return { offer: null, follow };
  const manner = `${shown.doubles ? "doubles" : "singles"} at level ${shown.level}`;
  const offer = (
    <Notes notes={[`This team is for ${generationName(shown.generation)}: ${manner}.`]}>
      <button type="button" class="link" onClick={() => follow(shown)}>
        Switch to it
      </button>
    </Notes>
  );
  return { offer, follow };
}
