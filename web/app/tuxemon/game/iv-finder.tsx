import type { JSX } from "preact";
import { formatRange } from "../../../lib/format.js";
import { listOf } from "../../../lib/names.js";
import type { FoundIvs, IvMistake } from "../../../lib/tuxemon/game/iv-finder.js";
import type { GameMonster, LightGameRules } from "../../../lib/tuxemon/game/types.js";
import { statNames, stats } from "../../../lib/tuxemon/vocabulary.js";
import { withDefaults } from "../../../link/format.js";
import { under } from "../../../link/keys.js";
import { type Changes, withChanges } from "../../../link/scenario.js";
import { readingsIn } from "../../../link/tuxemon/iv-finder.js";
import {
  cellOf,
  handingOver,
  latestOf,
  type Row,
  rowsOf,
  withCell,
  writtenRows,
} from "../../../link/tuxemon/iv-rows.js";
import { owners } from "../../../link/words.js";
import { Fold, Layout, Notes, Panel } from "../../controls/panels.js";
import { StatGrid } from "../../controls/stat-grid.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { StatBars, type StatCell } from "../../views/stats/stat-bars.js";
import { TasteFields } from "../fields.js";
import { ApplyButton } from "../training-parts.js";
import { Readings } from "./iv-readings.js";
import type { GameKit } from "./kit.js";
import { PlainCard } from "./plain-card.js";

const maxIv = 15;
const exampleIvs = { hp: 7, melee: 15, armour: 3, ranged: 10, dodge: 12, speed: 9 };

/** Until the user types a stat, the view shows what this monster's screen might. */
function exampleReading(rules: LightGameRules, monster: GameMonster): Row {
  const shown = rules.stats({ ...monster, ivs: exampleIvs });
  return [monster.level, ...stats.map((stat) => (shown[stat] > 0 ? shown[stat] : ""))].map(String);
}

function IvAnswer({ name, found, isExample }: { name: string; found: FoundIvs; isExample: boolean }): JSX.Element {
  const cells = stats.map((stat): StatCell => {
    // A stat never falls as its IV rises, so the possible IVs have no gaps.
    const [least, most] = [found.ivs[stat][0], found.ivs[stat].at(-1)];
    const cell = { stat, name: statNames[stat] };
    if (least === undefined || most === undefined) return { ...cell, figure: "None", parts: [[1, "bad"]] };
    if (most - least === maxIv) return { ...cell, figure: "Any", parts: [] };
    const Figure = least === most ? "strong" : "b";
    return {
      ...cell,
      figure: <Figure>{formatRange(least, most)}</Figure>,
      parts: [
        [least / maxIv, isExample ? "warn" : "a"],
        [(most - least) / maxIv, "muted"],
      ],
    };
  });
  return (
    <>
      <div class="answer-title">
        <h2>{isExample ? "An example" : found.fits ? `${name}’s IVs` : "No IVs fit"}</h2>
        {found.fits && <span class="hint">{isExample ? "Type your own stats below" : `out of ${maxIv}`}</span>}
      </div>
      <StatBars cells={cells} />
    </>
  );
}

function Subject({ kit }: { kit: GameKit }): JSX.Element {
  const { scenario, hasProblem } = useScenario();
  const { tastes } = kit.link.rules(scenario).dex.data;
  const grid = { statNames, owner: owners.a };
  return (
    <PlainCard kit={kit} side="a">
      <div class="fields">
        <TasteFields side="a" owner={owners.a} tastes={tastes} />
      </div>
      <Fold title="Training and boosts" isNeeded={hasProblem("a.training", "a.custom")}>
        <StatGrid {...grid} name="a.training" label="Training" />
        <StatGrid {...grid} name="a.custom" label="Custom boosts" />
      </Fold>
    </PlainCard>
  );
}

function Mistakes({ mistakes, rows }: { mistakes: IvMistake[]; rows: Row[] }): JSX.Element {
  const { edit, problems } = useScenario();
  function fixing({ reading, fix = {} }: IvMistake): Changes {
    const [column = "", value] = Object.entries(fix)[0] ?? [];
    if (reading !== undefined) return { readings: writtenRows(withCell(rows, reading, column, String(value))) };
    return fix.species ? { a: fix.species } : under("a", fix as Changes);
  }
  return (
    <Panel title="Likely mistakes">
      {mistakes.map((mistake, index) => (
        <p key={mistake.text} class={index === 0 ? "verdict" : undefined}>
          {mistake.text}{" "}
          {mistake.fix && (
            <button
              type="button"
              class="link"
              aria-label={`Use this: ${mistake.text}`}
              disabled={problems.size > 0}
              onClick={() => edit(fixing(mistake))}
            >
              Use this
            </button>
          )}
        </p>
      ))}
    </Panel>
  );
}

function KeepIvs({ name, found, latest }: { name: string; found: FoundIvs; latest: Row }): JSX.Element {
  const { whole, page } = useScenario();
  const open = stats.filter((stat) => found.ivs[stat].length > 1).map((stat) => statNames[stat]);
  const changes = handingOver(whole, found);
  const [before, after] = [whole, withChanges(whole, changes)].map((each) => withDefaults(page.link, each));
  const isSet = Object.keys(changes).every((key) => before?.[key] === after?.[key]);
  return (
    <Panel title="Use these IVs">
      <p class="verdict">
        {open.length > 0 ? `A further reading may narrow ${listOf(open, "and")}.` : "The readings settle every IV."}
      </p>
      <p class="hint">
        In the other views, your {name} {isSet ? "is" : "will be"} level {cellOf(latest, "level")} with these IVs.{" "}
        {open.length > 0 && "A range is set to its lowest IV, and an unread stat is left as it is."}
      </p>
      <ApplyButton label={`Set on ${name}`} changes={isSet ? undefined : changes} />
    </Panel>
  );
}

export function IvFinderView({ kit }: { kit: GameKit }): JSX.Element {
  const { link } = kit;
  const { scenario, text } = useScenario();
  const { name, example, latest, found } = useAnswer((valid) => {
    const [rules, monster] = [link.rules(valid), link.monster(valid, "a")];
    const latest = latestOf(rowsOf(valid.readings ?? ""));
    const level = readingsIn(valid)[0]?.level ?? monster.level;
    const example = latest ? undefined : exampleReading(rules, { ...monster, level });
    const readings = readingsIn(example ? { readings: example.join(":") } : valid);
    return { name: link.profile(valid, "a").name, example, latest, found: rules.findIvs({ monster, readings }) };
  });
  const rows = rowsOf(text("readings") || (scenario["a.level"] as string));
  const notes = latest && (
    <>
      {!found.fits && <p class="effects">Likeliest: {found.mistakes[0]?.text}</p>}
      <Notes notes={found.notes} />
    </>
  );
  return (
    <Layout answer={<IvAnswer {...{ name, found }} isExample={!latest} />} notes={notes} left={<Subject kit={kit} />}>
      <Readings dex={link.rules(scenario).dex} {...{ rows, example }} />
      {latest &&
        (found.fits ? <KeepIvs {...{ name, found, latest }} /> : <Mistakes rows={rows} mistakes={found.mistakes} />)}
    </Layout>
  );
}
