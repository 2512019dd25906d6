import type { JSX } from "preact";
import { factsThatApply } from "../../lib/format.js";
import type { GoReading } from "../../lib/go/types.js";
import { statNames, stats } from "../../lib/go/vocabulary.js";
import { formatCount, formatIvs, starsText } from "../../lib/go/words.js";
import { hasReading } from "../../link/go/format.js";
import { InputField } from "../controls/fields.js";
import { Notes } from "../controls/panels.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import { CardAnswer, type CardProps } from "../views/cards/parts.js";
import { Progress } from "../work/progress.js";
import { BreakpointsAnswer, useBreakpoints } from "./breakpoints/answer.js";
import { FoeSteps } from "./breakpoints/steps.js";
import { Head } from "./cards.js";
import { CostFigures } from "./cost.js";
import type { ViewProps } from "./fields.js";
import { Figures } from "./figures.js";
import { Example, FitsAnswer, originNames, useFits } from "./iv-finder.js";
import { StandingList, useStandings } from "./standings.js";
import { type WholeProps, withWholeRules } from "./whole-rules.js";

type Props = CardProps & ViewProps;

const fitsShown = 5;

/** What narrows a reading beside its CP and HP. A card has no fields for these, so it must name them. */
const cluesOf = ({ stars, ivs = {}, level, origin = "unknown", asCaught }: GoReading): string[] =>
  factsThatApply([
    stars !== undefined && starsText(stars),
    ...stats.map((stat) => ivs[stat] !== undefined && `${statNames[stat]} IV ${ivs[stat]}`),
    level !== undefined && `level ${level}`,
    origin !== "unknown" && originNames[origin],
    asCaught === true && "never powered up",
  ]);

/** A reader types a CP and an HP. */
export function FitsCard(props: Props): JSX.Element {
  const isExample = !hasReading(useScenario().scenario);
  const { title, found } = useFits(props.link);
  const { fits, count, notes } = found;
  const clues = useAnswer((scenario) => cluesOf(props.link.reading(scenario)));
  const rows = fits
    .slice(0, fitsShown)
    .map(({ ivs, level, hp, withinRounding }) => [
      `${formatIvs(ivs)}${withinRounding ? ", within rounding" : ""}`,
      level,
      hp,
    ]);
  return (
    <>
      <Head {...props} />
      <div class="fields">
        <InputField name="seen.cp" label="CP" />
        <InputField name="seen.hp" label="HP" placeholder="Any" />
      </div>
      <CardAnswer>
        {isExample ? <Example {...{ title, count }} /> : <FitsAnswer found={found} />}
        {clues.length > 0 && <p class="hint">Given: {clues.join(" · ")}</p>}
        {!isExample && count > 1 && <Figures label="The first fits" headings={["IVs", "Level", "HP"]} rows={rows} />}
        {!isExample && count > fitsShown && <p class="hint">And {formatCount(count - fitsShown)} more.</p>}
      </CardAnswer>
      {!isExample && <Notes notes={notes} />}
    </>
  );
}

export function RanksCard(props: Props): JSX.Element {
  const { link } = props;
  const standings = useStandings(link, true);
  const whose = useAnswer((scenario) => {
    if (!hasReading(scenario)) return `With IVs of ${formatIvs(link.rules.profile(link.monster(scenario, "a")).ivs)}`;
    const reading = link.reading(scenario);
    const hp = reading.hp === undefined ? [] : [`${reading.hp} HP`];
    return `With ${[`${reading.cp} CP`, ...hp, ...cluesOf(reading)].join(" · ")}`;
  });
  const isRead = hasReading(useScenario().scenario);
  return (
    <>
      <Head {...props} hasLevel={!isRead} />
      <CardAnswer>
        <p class="hint">
          {standings.fits > 0 ? `${whose}: its rank, and the cost of each league’s level` : `${whose}, no IVs fit.`}
        </p>
        <StandingList standings={standings} />
      </CardAnswer>
      <Notes notes={standings.notes} />
    </>
  );
}

export function CostCard(props: Props): JSX.Element {
  const { link } = props;
  const { from, to, cp, cost } = useAnswer((scenario) => {
    const question = link.powerUp(scenario);
    const { cp } = link.rules.stats({ ...link.monster(scenario, "a"), level: question.to });
    return { ...question, cp, cost: link.rules.powerUpCost(question) };
  });
  return (
    <>
      <Head {...props} />
      <div class="fields">
        <InputField name="powerUp.to" label="To level" takes="decimal" />
      </div>
      <CardAnswer>
        <p class="hint">
          {from < to ? `From level ${from} to ${to}, where it has ${cp} CP` : `It has already reached level ${to}.`}
        </p>
        <CostFigures cost={cost} />
      </CardAnswer>
      <Notes notes={cost.notes} />
    </>
  );
}

function Breakpoints(props: Props & WholeProps): JSX.Element {
  const { result, work } = useBreakpoints(props.link);
  const { monster, foes = [], notes = [] } = typeof result === "string" ? {} : result;
  return (
    <>
      <Head {...props} />
      <CardAnswer>
        <BreakpointsAnswer result={result} />
      </CardAnswer>
      <Progress label="Progress of the breakpoints" work={work} />
      {monster && foes.length === 1 && foes[0] && <FoeSteps own={monster} foe={foes[0]} />}
      <Notes notes={notes} />
    </>
  );
}

export const BreakpointsCard = withWholeRules<Props>(Breakpoints);
