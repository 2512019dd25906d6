import type { JSX } from "preact";
import { formatRange } from "../../lib/format.js";
import type { GoOrigin, GoSpread } from "../../lib/go/types.js";
import { statNames, stats } from "../../lib/go/vocabulary.js";
import { formatCount, formatIvs, formatStat } from "../../lib/go/words.js";
import { becoming, hasReading } from "../../link/go/format.js";
import { choices, InputField, SelectField } from "../controls/fields.js";
import { Layout, Notes, Panel } from "../controls/panels.js";
import { shortStatName } from "../controls/stat-grid.js";
import { Switches } from "../controls/switches.js";
import { type Column, Table } from "../controls/table.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import { MonsterCard, type ViewProps } from "./fields.js";
import { Figures } from "./figures.js";

const originNames: Record<GoOrigin, string> = {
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

const appraisals = choices({ 0: "No star", 1: "1 star", 2: "2 stars", 3: "3 stars", 4: "4 stars" });

const ivSum = ({ ivs }: GoSpread): number => ivs.attack + ivs.defense + ivs.stamina;

/** The first of the fits with the most of something. */
const most = (fits: readonly GoSpread[], of: (fit: GoSpread) => number): GoSpread =>
  fits.reduce((best, fit) => (of(fit) > of(best) ? fit : best));

function rangeOf(fits: readonly GoSpread[], of: (fit: GoSpread) => number): string {
  return formatRange(of(most(fits, (fit) => -of(fit))), of(most(fits, of)));
}

function FitsAnswer({ title, fits }: { title: string; fits: readonly GoSpread[] }): JSX.Element {
  const [only] = fits.length === 1 ? fits : [];
  return (
    <>
      <h2>{title}</h2>
      <p class="answer-figure">
        <span>
          <strong>{only ? formatIvs(only.ivs) : formatCount(fits.length)}</strong>{" "}
          {only ? "is the only fit" : "spreads fit"}
        </span>{" "}
        {fits.length > 0 && <span>Level {rangeOf(fits, ({ level }) => level)}</span>}
      </p>
      {only && <p class="hint">Stats, League and Damage now use it.</p>}
      {fits.length > 1 && (
        <p class="odds">
          {stats.map((stat) => (
            <span key={stat} class="odd">
              {shortStatName(statNames[stat])} <strong>{rangeOf(fits, ({ ivs }) => ivs[stat])}</strong>{" "}
            </span>
          ))}
          <span class="odd">
            Sum <strong>{rangeOf(fits, ivSum)}</strong>
          </span>
        </p>
      )}
    </>
  );
}

function Extremes({ fits }: { fits: readonly GoSpread[] }): JSX.Element {
  const kinds = { attack: "Most Attack", defense: "Most Defense", hp: "Most HP" };
  const rows = (["attack", "defense", "hp"] as const).map((stat) => {
    const fit = most(fits, (each) => each[stat]);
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

function FitList({ fits }: { fits: readonly GoSpread[] }): JSX.Element {
  const { edit } = useScenario();
  const openStats = (fit: GoSpread): void => edit({ ...becoming(fit), view: "stats" });
  const columns: Column<GoSpread>[] = [
    {
      id: "level",
      label: "IVs, by level",
      // As text, so that the column is set on the left; the padding keeps the order.
      value: ({ level }) => level.toFixed(1).padStart(4, "0"),
      cell: (fit) => (
        <button type="button" class="row-link" onClick={() => openStats(fit)}>
          <span>{formatIvs(fit.ivs)}</span> <small>Lv {fit.level}</small>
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
      {fits.length > 1 && <p class="hint">Tap one to use it in Stats, League and Damage.</p>}
      <Table label="Every fit" columns={columns} rows={fits} pageSize={15} />
    </Panel>
  );
}

/** Until a CP is typed, says what the finder does, and concludes nothing. */
function Example({ title, fits }: { title: string; fits: readonly GoSpread[] }): JSX.Element {
  return (
    <>
      <h2>Type its CP to find its IVs</h2>
      <p class="hint">
        For example, {title} would have {fits.length === 1 ? "1 fit" : `${formatCount(fits.length)} fits`}. Its HP and
        appraisal narrow them down.
      </p>
    </>
  );
}

export function IvFinderView({ link }: ViewProps): JSX.Element {
  const isExample = !hasReading(useScenario().scenario);
  const { title, fits, notes } = useAnswer((scenario) => {
    const reading = link.reading(scenario);
    const { name } = link.rules.profile({ species: reading.species });
    return { title: `${name} with ${reading.cp} CP`, ...link.rules.findIvs(reading) };
  }, /^(a|seen)\b/);
  const inputs = (
    <MonsterCard link={link}>
      <div class="fields">
        <InputField name="seen.cp" label="CP" />
        <InputField name="seen.hp" label="HP" placeholder="Any" />
        <SelectField name="seen.stars" label="Appraisal" options={appraisals} none="Any" />
        <InputField name="seen.level" label="Level" placeholder="Any" takes="decimal" />
      </div>
      <SelectField name="seen.origin" label="Origin" options={choices(originNames)} />
      <Switches label="Its history" switches={[{ name: "seen.asCaught", label: "Never powered up" }]} />
    </MonsterCard>
  );
  if (isExample) return <Layout answer={<Example {...{ title, fits }} />} left={inputs} />;
  return (
    <Layout answer={<FitsAnswer {...{ title, fits }} />} notes={<Notes notes={notes} />} left={inputs}>
      {fits.length > 1 && <Extremes fits={fits} />}
      {fits.length > 0 && <FitList fits={fits} />}
    </Layout>
  );
}
