import type { FunctionComponent, JSX } from "preact";
import { formatChance, formatRange } from "../../../lib/format.js";
import { titleCase } from "../../../lib/names.js";
import { speciesEntry } from "../../../lib/tuxemon/guide/species.js";
import type { GuideSpecies } from "../../../lib/tuxemon/guide/types.js";
import { Panel } from "../../controls/panels.js";
import { Emblem } from "../../parts/emblem.js";
import type { GameKit } from "../game/kit.js";
import { spriteOf } from "../sprites.js";
import { CountersPanel } from "./counters.js";
import { Name } from "./links.js";
import {
  Dated,
  EntryPage,
  facts,
  levelsText,
  Row,
  Rows,
  shareText,
  stepsText,
  Types,
  timeText,
  withGuideStyles,
} from "./parts.js";
import {
  EvolutionPanel,
  LearnsetPanel,
  MatchupsPanel,
  SpeciesActions,
  StatsPanel,
  speciesIn,
  stageNames,
} from "./species-parts.js";
import { useEntry } from "./use-entry.js";

const Found = ({ slug, found }: GuideSpecies): JSX.Element => (
  <Panel title="Where it is found">
    <Rows id={`${slug} found`} none="Not wild in any place of this guide.">
      {found.map((row, at) => (
        <Row
          key={at}
          figure={shareText(row)}
          detail={facts(timeText(row.time), levelsText(row.minLevel, row.maxLevel), stepsText(row))}
        >
          <Name of={row.place} /> <Dated from2025={row.from2025} />
        </Row>
      ))}
    </Rows>
    {found.some(({ share }) => share !== null) && <p class="hint">Each figure is its share of the fights there.</p>}
  </Panel>
);

const Trainers = ({ slug, trainers }: GuideSpecies): JSX.Element => (
  <Panel title="Trainers that have it">
    <Rows id={`${slug} trainers`} most={5} none="No trainer of this guide has one.">
      {trainers.map(({ trainer, levels, from2025 }) => (
        <Row key={trainer.slug} figure={`Lv ${levels.join(", ")}`}>
          <Name of={trainer} /> <small>at</small> <Name of={trainer.place} /> <Dated from2025={from2025} />
        </Row>
      ))}
    </Rows>
  </Panel>
);

const Catching = ({ capture, catchRate }: GuideSpecies): JSX.Element => (
  <Panel title="Catching it">
    <table class="table">
      <thead>
        <tr>
          <th scope="col">Ball</th>
          <th scope="col" class="number">
            Full HP
          </th>
          <th scope="col" class="number">
            1 HP
          </th>
        </tr>
      </thead>
      <tbody>
        {capture.map(({ ball, atFullHp, atOneHp }) => (
          <tr key={ball.slug}>
            <th scope="row">{ball.name}</th>
            <td class="number">{formatChance(atFullHp)}</td>
            <td class="number">{formatChance(atOneHp)}</td>
          </tr>
        ))}
      </tbody>
    </table>
    <p class="hint">The chance of one throw, by day and without a status. Its catch rate is {catchRate}.</p>
  </Panel>
);

function Species({ kit }: { kit: GameKit }): JSX.Element {
  const { entry, index } = useEntry(kit, (context, scenario) =>
    speciesEntry(context, speciesIn(context.dex, scenario).slug, { level: kit.link.profile(scenario, "a").level }),
  );
  const { slug, level, stats, types, number } = entry;
  return (
    <EntryPage
      {...{ entry, index }}
      emblem={
        <Emblem
          types={types.map((type) => type.slug)}
          sprite={spriteOf(entry)}
          shape={Object.values(stats).map(({ base }) => base)}
        />
      }
      about={
        <>
          <Types of={types} /> {facts(number !== null && `No. ${number}`, entry.shape.name, stageNames[entry.stage])}
        </>
      }
      actions={<SpeciesActions slug={slug} />}
      notes={entry.notes}
      left={
        <>
          <StatsPanel
            {...entry}
            hint="From the worst IV and tastes to the best, untrained. Species of one figure share a rank."
            statOf={(stat) => ({ ...stats[stat], text: formatRange(stats[stat].min, stats[stat].max) })}
          />
          <MatchupsPanel {...entry} />
          <EvolutionPanel {...entry} />
          <LearnsetPanel
            entry={entry}
            detailOf={({ range, power, accuracy }) =>
              facts(titleCase(range), power > 0 && `power ${power}`, `${formatChance(accuracy)} to hit`)
            }
          />
        </>
      }
      right={
        <>
          <Found {...entry} />
          <Trainers {...entry} />
          <Catching {...entry} />
          <CountersPanel {...{ kit, level }} species={slug} />
        </>
      }
    />
  );
}

export const SpeciesView: FunctionComponent<{ kit: GameKit }> = withGuideStyles(Species);
