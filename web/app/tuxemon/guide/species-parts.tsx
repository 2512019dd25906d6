import type { JSX } from "preact";
import { formatNumber } from "../../../lib/format.js";
import type { SpeciesRecord } from "../../../lib/tuxemon/dataset.js";
import type { Dex } from "../../../lib/tuxemon/dex.js";
import type * as guide from "../../../lib/tuxemon/guide/types.js";
import type { TuxemonStat } from "../../../lib/tuxemon/types.js";
import { statNames, stats } from "../../../lib/tuxemon/vocabulary.js";
import type { BattleLink } from "../../../link/battle.js";
import type { Scenario } from "../../../link/scenario.js";
import { InputField } from "../../controls/fields.js";
import { Panel } from "../../controls/panels.js";
import { Bar } from "../../parts/bar.js";
import { useScenario } from "../../session/use-scenario.js";
import { type Destination, Name, opening, Words } from "./links.js";
import { Dated, facts, learningText, Row, Rows, Types } from "./parts.js";

/** What the species and technique pages of both rule sets show. */

/** An invented species has no page, so the first real one stands in. */
export const speciesIn = (dex: Dex, scenario: Scenario): SpeciesRecord =>
  dex.species.find(scenario.a ?? "") ?? (dex.species.all[0] as SpeciesRecord);

export const techniqueIn = (dex: Dex, scenario: Scenario): string =>
  (dex.moves.find(scenario.move ?? "") ?? dex.moves.all[0])?.slug ?? "";

export const stageNames = { basic: "Basic", stage1: "Stage 1", stage2: "Stage 2", standalone: "Standalone" };

/** Takes the page's subject to another view. */
function Onward({ of, view, children }: { of: Destination; view: string; children: string }): JSX.Element {
  const { page, edit } = useScenario();
  const go = (): void => edit((whole) => ({ ...opening(page.link as BattleLink, whole, of), view }));
  return (
    <button type="button" onClick={go}>
      {children}
    </button>
  );
}

export const SpeciesActions = ({ slug }: { slug: string }): JSX.Element => (
  <>
    <InputField name="a.level" label="Level" />
    <Onward of={{ kind: "species", slug }} view="battle">
      Battle with it
    </Onward>
    <Onward of={{ kind: "species", slug }} view="stats">
      Build it
    </Onward>
  </>
);

interface StatsProps {
  level: number;
  rosterSize: number;
  hint: string;
  statOf(stat: TuxemonStat): { text: string; rank: number };
}

export function StatsPanel({ level, rosterSize, hint, statOf }: StatsProps): JSX.Element {
  function row(stat: TuxemonStat): JSX.Element {
    const { text, rank } = statOf(stat);
    return (
      <tr key={stat}>
        <th scope="row">{statNames[stat]}</th>
        <td class="number">
          <strong>{text}</strong>
        </td>
        <td class="guide-standing">
          <Bar parts={[[1 - (rank - 1) / rosterSize, "a"]]} />
        </td>
        <td class="number">{rank}</td>
      </tr>
    );
  }
  return (
    <Panel title={`Stats at level ${level}`}>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Stat</th>
            <th scope="col" class="number">
              Value
            </th>
            <th scope="col" class="number" colSpan={2}>
              Rank among {rosterSize}
            </th>
          </tr>
        </thead>
        <tbody>{stats.map(row)}</tbody>
      </table>
      <p class="hint">{hint}</p>
    </Panel>
  );
}

export function MatchupsPanel(entry: Pick<guide.GuideSpeciesCore, "weaknesses" | "resistances">): JSX.Element {
  const line = (label: string, matchups: guide.GuideMatchup[]): JSX.Element => (
    <div>
      <dt class="hint">{label}</dt>
      <dd class="chips">
        {matchups.length === 0 && "Nothing"}
        {matchups.map(({ type, multiplier }) => (
          <span key={type.slug} class="chip" data-type={type.slug}>
            {type.name} ×{formatNumber(multiplier)}
          </span>
        ))}
      </dd>
    </div>
  );
  return (
    <Panel title="Types against it">
      <dl class="guide-matchups">
        {line("Weak to", entry.weaknesses)}
        {line("Resists", entry.resistances)}
      </dl>
    </Panel>
  );
}

interface LearnsetProps {
  entry: Pick<guide.GuideSpeciesCore, "slug" | "level" | "techniques">;
  detailOf(row: guide.GuideLearnedTechnique): string;
}

export const LearnsetPanel = ({ entry, detailOf }: LearnsetProps): JSX.Element => (
  <Panel title="Techniques">
    <p class="hint">A new one of level {entry.level} has those marked Known.</p>
    <Rows id={`${entry.slug} techniques`} most={20} none="It learns none.">
      {entry.techniques.map((row, at) => (
        <Row key={at} figure={learningText(row)} detail={detailOf(row)}>
          <Name of={row.technique} /> <Types of={row.types} />
          {row.known && <span class="guide-tag">Known</span>}
        </Row>
      ))}
    </Rows>
  </Panel>
);

export function EvolutionPanel({ slug, evolutions }: Pick<guide.GuideSpeciesCore, "slug" | "evolutions">): JSX.Element {
  const name = (species: guide.GuideRef): JSX.Element =>
    species.slug === slug ? <strong>{species.name}</strong> : <Name of={species} />;
  return (
    <Panel title="Evolution">
      <Rows id={`${slug} evolutions`} most={20} none="It does not evolve.">
        {evolutions.map(({ from, into, when, from2025 }, at) => (
          <Row key={at} detail={<Words sentence={when} />}>
            {name(from)} <span aria-hidden="true">→</span> <span class="unseen">evolves into</span> {name(into)}
            <Dated from2025={from2025} />
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}

export const LearnersPanel = ({ slug, learners }: Pick<guide.GuideTechnique, "slug" | "learners">): JSX.Element => (
  <Panel title={facts("Who learns it", learners.length > 0 && `${learners.length}`)}>
    <Rows id={`${slug} learners`} most={12} none="No species learns it.">
      {learners.map((row) => (
        <Row key={row.species.slug} figure={learningText(row)}>
          <Name of={row.species} /> <Types of={row.types} />
        </Row>
      ))}
    </Rows>
  </Panel>
);

export const TryTechnique = ({ slug }: { slug: string }): JSX.Element => (
  <Onward of={{ kind: "technique", slug }} view="battle">
    Try it in battle
  </Onward>
);
