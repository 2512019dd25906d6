import type { JSX } from "preact";
import { formatRange } from "../../lib/format.js";
import type { GoFit, GoFits, GoOrigin, GoSpread } from "../../lib/go/types.js";
import { statNames, stats } from "../../lib/go/vocabulary.js";
import { formatCount, formatIvs, formatStat, starsText } from "../../lib/go/words.js";
import { becoming, type GoLink, hasReading } from "../../link/go/format.js";
import { choices, InputField, SelectField } from "../controls/fields.js";
import { Layout, Notes, Panel } from "../controls/panels.js";
import { StatGrid, shortStatName } from "../controls/stat-grid.js";
import { Switches } from "../controls/switches.js";
import { type Column, Table } from "../controls/table.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import { MonsterCard, priceSwitches, type ViewProps } from "./fields.js";
import { Figures } from "./figures.js";
import { StandingsPanel, useStandings } from "./standings.js";

export const originNames: Record<GoOrigin, string> = {
  unknown: "Unknown or other",
  wild: "Wild",
  "weather-boosted": "Wild, weather-boosted",
  raid: "Raid",
  egg: "Egg",
  research: "Research",
  "league-reward": "Battle League reward",
  "shadow-raid": "Shadow raid",
  "good-trade": "Trade, Good Friend",
  "great-trade": "Trade, Great Friend",
  "ultra-trade": "Trade, Ultra Friend",
  "best-trade": "Trade, Best Friend",
  "lucky-trade": "Lucky trade",
  purified: "Purified",
};

const appraisals = [0, 1, 2, 3, 4].map((stars) => ({ slug: String(stars), name: starsText(stars) }));

const ivSum = ({ ivs }: GoSpread): number => ivs.attack + ivs.defense + ivs.stamina;

export function FitsAnswer({ found: { fits, count, ranges } }: { found: GoFits }): JSX.Element {
  const [only] = count === 1 ? fits : [];
  const rangeOf = (figure: keyof NonNullable<typeof ranges>): string =>
    ranges ? formatRange(ranges[figure].least, ranges[figure].most) : "";
  return (
    <>
      <p class="answer-figure">
        <span>
          <strong>{only ? formatIvs(only.ivs) : formatCount(count)}</strong> {only ? "is the only fit" : "spreads fit"}
        </span>{" "}
        {count > 0 && <span>Level {rangeOf("level")}</span>}
      </p>
      {count > 1 && (
        <p class="odds">
          {stats.map((stat) => (
            <span key={stat} class="odd">
              {shortStatName(statNames[stat])} <strong>{rangeOf(stat)}</strong>{" "}
            </span>
          ))}
          <span class="odd">
            Sum <strong>{rangeOf("sum")}</strong>
          </span>
        </p>
      )}
    </>
  );
}

function Extremes({ most }: { most: NonNullable<GoFits["most"]> }): JSX.Element {
  const kinds = { attack: "Most Attack", defense: "Most Defense", hp: "Most HP" };
  const rows = (["attack", "defense", "hp"] as const).map((stat) => {
    const fit = most[stat];
    const name = (
      <>
        {kinds[stat]}
        <br />
        <small>
          Lv {fit.level}, {formatIvs(fit.ivs)}
        </small>
      </>
    );
    return [name, formatStat(fit.attack), formatStat(fit.defense), fit.hp];
  });
  return (
    <Panel title="Equal CP, different stats">
      <p class="hint">
        CP blends three stats into one number, and Attack counts most. A higher level can make up for lower IVs.
      </p>
      <Figures label="The fits that differ most" headings={["Fit", "Atk", "Def", "HP"]} rows={rows} />
    </Panel>
  );
}

function FitList({ found: { fits, count } }: { found: GoFits }): JSX.Element {
  const { edit } = useScenario();
  const openStats = (fit: GoSpread): void => edit({ ...becoming(fit), view: "stats" });
  const columns: Column<GoFit>[] = [
    {
      id: "level",
      label: "IVs, by level",
      // As text, so that the column is set on the left; the padding keeps the order.
      value: ({ level }) => level.toFixed(1).padStart(4, "0"),
      cell: (fit) => (
        <button type="button" class="row-link" onClick={() => openStats(fit)}>
          <span>{formatIvs(fit.ivs)}</span>{" "}
          <small>
            Lv {fit.level}
            {fit.withinRounding && ", within rounding"}
          </small>
        </button>
      ),
    },
    { id: "sum", label: "IV sum", wide: true, value: ivSum },
    { id: "attack", label: "Attack", short: "Atk", value: (fit) => fit.attack, cell: (fit) => formatStat(fit.attack) },
    {
      id: "defense",
      label: "Defense",
      short: "Def",
      value: (fit) => fit.defense,
      cell: (fit) => formatStat(fit.defense),
    },
    { id: "hp", label: "HP", value: (fit) => fit.hp },
  ];
  return (
    <Panel title="Every fit">
      {fits.length > 1 && (
        <p class="hint">
          Tap one to use it in the other views.
          {count > fits.length && ` These are the first ${formatCount(fits.length)}, by level.`}
        </p>
      )}
      <Table label="Every fit" columns={columns} rows={fits} pageSize={15} />
    </Panel>
  );
}

/** Until a CP is typed, says what the finder does, and concludes nothing. */
export function Example({ title, count }: { title: string; count: number }): JSX.Element {
  return (
    <>
      <h2>Type its CP to find its IVs</h2>
      <p class="hint">
        For example, {title} would have {count === 1 ? "1 fit" : `${formatCount(count)} fits`}. Its HP and appraisal
        narrow them down.
      </p>
    </>
  );
}

/** What was read, and what fits it. */
export const useFits = (link: GoLink): { title: string; found: GoFits } =>
  useAnswer((scenario) => {
    const reading = link.reading(scenario);
    const { name } = link.rules.profile({ species: reading.species });
    return {
      title: `${name} with ${reading.cp} CP`,
      found: link.fits(scenario) ?? link.rules.findIvs({ ...reading, limit: 1 }),
    };
  }, /^(a|seen)\b/);

function Standings({ link, said }: ViewProps & { said: readonly string[] }): JSX.Element {
  return <StandingsPanel {...{ link, said }} standings={useStandings(link, true)} />;
}

export function IvFinderView({ link }: ViewProps): JSX.Element {
  const isExample = !hasReading(useScenario().scenario);
  const { title, found } = useFits(link);
  const { count, most, notes } = found;
  const inputs = (
    <MonsterCard link={link}>
      <div class="fields">
        <InputField name="seen.cp" label="CP" />
        <InputField name="seen.hp" label="HP" placeholder="Any" />
        <SelectField name="seen.stars" label="Appraisal" options={appraisals} none="Any" />
        <InputField name="seen.level" label="Level" placeholder="Any" takes="decimal" />
      </div>
      <StatGrid
        name="seen.ivs"
        label="Appraisal bars"
        hint="0 to 15, 5 a segment"
        placeholder={() => "Any"}
        statNames={statNames}
      />
      <SelectField name="seen.origin" label="Origin" options={choices(originNames)} />
      <Switches
        label="Its history"
        switches={[{ name: "seen.asCaught", label: "Never powered up" }, ...priceSwitches]}
      />
    </MonsterCard>
  );
  if (isExample) return <Layout answer={<Example {...{ title, count }} />} left={inputs} />;
  const answer = (
    <>
      <h2>{title}</h2>
      <FitsAnswer found={found} />
      {count === 1 && <p class="hint">The other views now use it.</p>}
    </>
  );
  return (
    <Layout answer={answer} notes={<Notes notes={notes} />} left={inputs}>
      <Standings link={link} said={notes} />
      {count > 0 && <FitList found={found} />}
      {count > 1 && most && <Extremes most={most} />}
    </Layout>
  );
}
