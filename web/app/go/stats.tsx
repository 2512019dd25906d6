import type { JSX } from "preact";
import { formatNumber } from "../../lib/format.js";
import type { GoProfile } from "../../lib/go/types.js";
import { formatIvs, formatStat, starsText } from "../../lib/go/words.js";
import { InputField } from "../controls/fields.js";
import { Layout, Notes, Panel } from "../controls/panels.js";
import { Switches } from "../controls/switches.js";
import { LineChart } from "../parts/charts/lines.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import { StatBars, type StatCell } from "../views/stats/stat-bars.js";
import { Cost } from "./cost.js";
import { gymSwitch, MonsterCard, type ViewProps } from "./fields.js";
import { Figures } from "./figures.js";
import { standingKeys, standings } from "./league-caps.js";
import { MonsterNotes } from "./monster-notes.js";

function StatsAnswer({ profile }: { profile: GoProfile }): JSX.Element {
  const { name, level, ivs, stars, stats } = profile;
  const top = Math.max(stats.attack, stats.defense, stats.hp);
  const cell = (label: string, value: number, figure: string): StatCell => ({
    stat: label,
    name: label,
    figure: <strong>{figure}</strong>,
    parts: [[value / top, "a"]],
  });
  return (
    <>
      <div class="answer-title">
        <h2>
          {name} <span class="hint">Lv {level}</span>
        </h2>
      </div>
      <p class="answer-figure">
        <span>
          <strong>{stats.cp}</strong> CP
        </span>{" "}
        <span>
          {formatIvs(ivs)} · {starsText(stars)}
        </span>
      </p>
      <StatBars
        cells={[
          cell("Attack", stats.attack, formatStat(stats.attack)),
          cell("Defense", stats.defense, formatStat(stats.defense)),
          cell("HP", stats.hp, String(stats.hp)),
        ]}
      />
    </>
  );
}

function PowerUp({ link }: ViewProps): JSX.Element {
  const { level, to, cost, cp } = useAnswer((scenario) => {
    const [monster, question] = [link.monster(scenario, "a"), link.powerUp(scenario)];
    const { cp } = link.rules.stats({ ...monster, hp: undefined, level: question.to });
    return { level: monster.level ?? 1, to: question.to, cost: link.rules.powerUpCost(question), cp };
  });
  return (
    <Panel title="Powering up">
      <div class="fields">
        <InputField name="powerUp.to" label="To level" takes="decimal" />
      </div>
      <p class="hint">
        {level < to ? `From level ${level} to ${to}, where it has ${cp} CP.` : `It has already reached level ${to}.`}
      </p>
      <Cost cost={cost} />
    </Panel>
  );
}

function Evolutions({ link }: ViewProps): JSX.Element | null {
  const { edit } = useScenario();
  const forms = useAnswer((scenario) => link.rules.evolutions(link.monster(scenario, "a")));
  if (forms.length === 0) return null;
  const rows = forms.map(({ species, name, cp, attack, defense, hp }) => [
    <button key={species} type="button" class="row-link" onClick={() => edit((whole) => link.evolving(whole, species))}>
      <span>{name}</span>
    </button>,
    <strong key="cp">{cp}</strong>,
    formatStat(attack),
    formatStat(defense),
    hp,
  ]);
  return (
    <Panel title="After evolving">
      <Figures label="After evolving" headings={["Species", "CP", "Atk", "Def", "HP"]} rows={rows} />
      <Notes notes={forms.flatMap(({ notes }) => notes)} />
    </Panel>
  );
}

function LeagueCaps({ link }: ViewProps): JSX.Element {
  const leagues = useAnswer((scenario) => standings(link, scenario), standingKeys);
  const rows = leagues.map(({ name, level, cp, rank }) => [name, level ?? "–", cp ?? "–", rank ?? "–"]);
  return (
    <Panel title="Best level in each league">
      <Figures label="Best level in each league" headings={["League", "Level", "CP", "Rank"]} rows={rows} />
      <p class="hint">Its rank is among all spreads of IVs.</p>
      <div class="fields">
        <InputField name="levelCap" label="Level cap" takes="decimal" />
      </div>
    </Panel>
  );
}

export function StatsView({ link }: ViewProps): JSX.Element {
  const { profile, growth } = useAnswer((scenario) => {
    const monster = link.monster(scenario, "a");
    return { profile: link.rules.profile(monster), growth: link.rules.growth(monster) };
  });
  const inputs = (
    <>
      <MonsterCard link={link}>
        <Switches label="Where it is" switches={[gymSwitch("a")]} />
      </MonsterCard>
      <PowerUp link={link} />
    </>
  );
  return (
    <Layout
      answer={<StatsAnswer profile={profile} />}
      notes={<MonsterNotes link={link} notes={profile.notes} />}
      left={inputs}
    >
      <Panel title="CP by level">
        <LineChart
          label="CP by level"
          series={[{ name: "CP", values: growth.map(({ cp }) => cp) }]}
          at={(index) => `Level ${growth[index]?.level}`}
          start={growth.findIndex(({ level }) => level === profile.level)}
        />
        <p class="hint">
          Each stat is (base + IV) × {formatNumber(profile.multiplier, 6)}, the multiplier of level {profile.level}.
        </p>
      </Panel>
      <Evolutions link={link} />
      <LeagueCaps link={link} />
    </Layout>
  );
}
