import type { JSX } from "preact";
import { formatRange } from "../../../lib/format.js";
import { listOf, type Named } from "../../../lib/names.js";
import type { TasteRecord } from "../../../lib/tuxemon/dataset.js";
import { statOfTaste } from "../../../lib/tuxemon/engine.js";
import type { FoundIvs, IvMistake } from "../../../lib/tuxemon/game/iv-finder.js";
import type { GameMonster, GameRules } from "../../../lib/tuxemon/game/types.js";
import { statNames, stats } from "../../../lib/tuxemon/vocabulary.js";
import { under } from "../../../link/keys.js";
import { choosingSpecies, custom, isCustom } from "../../../link/monster.js";
import type { Changes } from "../../../link/scenario.js";
import { readingsIn } from "../../../link/tuxemon/iv-finder.js";
import { Field, SelectField } from "../../controls/fields.js";
import { Layout, Notes, Panel } from "../../controls/panels.js";
import { StatGrid } from "../../controls/stat-grid.js";
import { Picker } from "../../parts/picker.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { StatBars, type StatCell } from "../../views/stats/stat-bars.js";
import { ApplyButton } from "../training-parts.js";
import { Readings, type Row, rowsOf, settingRows, withCell } from "./iv-readings.js";
import type { GameKit } from "./kit.js";

const maxIv = 15;
const exampleIvs = { hp: 7, melee: 15, armour: 3, ranged: 10, dodge: 12, speed: 9 };

/** Until the user types a reading, the view shows what this monster's screen might. */
function exampleReading(rules: GameRules, monster: GameMonster): string {
  const shown = rules.stats({ ...monster, ivs: monster.ivs ?? exampleIvs, stats: undefined, hp: undefined });
  return [monster.level, ...stats.map((stat) => (shown[stat] > 0 ? shown[stat] : ""))].join(":");
}

function IvAnswer({ name, found }: { name: string; found: FoundIvs }): JSX.Element {
  const cells = stats.map((stat): StatCell => {
    // A stat never falls as its IV rises, so the possible IVs have no gaps.
    const [least, most] = [found.ivs[stat][0], found.ivs[stat].at(-1)];
    const cell = { stat, name: statNames[stat] };
    if (least === undefined || most === undefined) return { ...cell, figure: "None", parts: [[1, "bad"]] };
    const Figure = least === most ? "strong" : "b";
    return {
      ...cell,
      figure: <Figure>{formatRange(least, most)}</Figure>,
      parts: [
        [least / maxIv, "a"],
        [(most - least) / maxIv, "muted"],
      ],
    };
  });
  return (
    <>
      <h2>
        {found.fits ? `${name}’s IVs` : "No IVs fit"} {found.fits && <span class="hint">out of {maxIv}</span>}
      </h2>
      <StatBars cells={cells} />
    </>
  );
}

function Subject({ kit }: { kit: GameKit }): JSX.Element {
  const { scenario, text, edit } = useScenario();
  const { dex } = kit.link.rules(scenario);
  const tasteChoices = (tastes: readonly TasteRecord[], sign: string): Named[] =>
    tastes.map((taste) => ({
      slug: taste.slug,
      name: `${taste.name} (${sign}${statNames[statOfTaste(taste) ?? "hp"]})`,
    }));
  return (
    <Panel title="The monster">
      <Field name="a" label="Species">
        {(control) => (
          <Picker
            {...control}
            options={[{ slug: custom, name: "Custom species" }, ...dex.species.all]}
            shown={isCustom(text("a")) ? "Custom species" : dex.species.nameOf(text("a"))}
            onPick={(slug) => edit((whole) => choosingSpecies(kit.link, whole, "a", slug))}
          />
        )}
      </Field>
      {isCustom(text("a")) && <kit.InventedSpeciesFields side="a" owner="Your" />}
      <div class="fields">
        <SelectField name="a.warm" label="Warm taste" none="None" options={tasteChoices(dex.warmTastes.all, "+")} />
        <SelectField name="a.cold" label="Cold taste" none="None" options={tasteChoices(dex.coldTastes.all, "−")} />
      </div>
      <StatGrid name="a.training" label="Training points" statNames={statNames} />
    </Panel>
  );
}

function Mistakes({ mistakes, rows }: { mistakes: IvMistake[]; rows: Row[] }): JSX.Element {
  const { edit, problems } = useScenario();
  function fixing({ reading, fix = {} }: IvMistake): Changes {
    const [column = "", value] = Object.entries(fix)[0] ?? [];
    if (reading !== undefined) return settingRows(withCell(rows, reading, column, String(value)));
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

function KeepIvs({ name, found, rows }: { name: string; found: FoundIvs; rows: Row[] }): JSX.Element {
  const { text } = useScenario();
  const read = stats.filter((stat) => found.ivs[stat].length <= maxIv);
  const open = stats.filter((stat) => found.ivs[stat].length > 1).map((stat) => statNames[stat]);
  const lowest = read.map((stat) => [`a.ivs.${stat}`, String(found.ivs[stat][0])] as const);
  const isSet = lowest.every(([key, iv]) => (text(key) || "0") === iv);
  return (
    <Panel title="Use these IVs">
      <p class="verdict">
        {open.length > 0
          ? `A reading at another level may narrow ${listOf(open, "and")}.`
          : "The readings settle every IV."}
      </p>
      <p class="hint">
        {isSet && read.length > 0 ? `${name} has these IVs in the other views.` : "The other views then use them."}{" "}
        {open.length > 0 && "A range is set to its lowest IV, and an unread stat is left as it is."}
      </p>
      <ApplyButton
        label={`Set on ${name}`}
        changes={isSet ? undefined : { ...Object.fromEntries(lowest), ...settingRows(rows) }}
      />
    </Panel>
  );
}

export function IvFinderView({ kit }: { kit: GameKit }): JSX.Element {
  const { link } = kit;
  const { scenario, text } = useScenario();
  const { name, readings, found } = useAnswer((valid) => {
    const [rules, monster] = [link.rules(valid), link.monster(valid, "a")];
    const readings = valid.readings ?? exampleReading(rules, monster);
    const found = rules.findIvs({ monster, readings: readingsIn({ readings }) });
    return { name: rules.profile(monster).name, readings, found };
  });
  const rows = rowsOf(text("readings") || readings);
  return (
    <Layout
      answer={<IvAnswer {...{ name, found }} />}
      notes={
        <>
          {!found.fits && <p class="effects">Likeliest: {found.mistakes[0]?.text}</p>}
          <Notes notes={found.notes} />
        </>
      }
      left={<Subject kit={kit} />}
    >
      <Readings dex={link.rules(scenario).dex} rows={rows} />
      {found.fits ? <KeepIvs {...{ name, found, rows }} /> : <Mistakes rows={rows} mistakes={found.mistakes} />}
    </Layout>
  );
}
