import type { FunctionComponent, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatNumber } from "../../../lib/format.js";
import { titleCase } from "../../../lib/names.js";
import { noted } from "../../../lib/remarks.js";
import type { TechniqueRecord } from "../../../lib/tuxemon/dataset.js";
import { dexIndex, learnersOf, learnsetOf, matchupsOf, standingOf } from "../../../lib/tuxemon/guide/dex-facts.js";
import { evolutionNotes, evolutionsOf, lineOf } from "../../../lib/tuxemon/guide/evolution.js";
import { refTo } from "../../../lib/tuxemon/guide/refs.js";
import { evolutionTable } from "../../../lib/tuxemon/world/evolutions.js";
import { Panel } from "../../controls/panels.js";
import { Emblem } from "../../parts/emblem.js";
import { TypeChips } from "../../parts/type-chips.js";
import { useScenario } from "../../session/use-scenario.js";
import type { DesignKit } from "../design/kit.js";
import { spriteOf } from "../sprites.js";
import { CountersPanel } from "./counters.js";
import { EntryPage, Figures, facts, withGuideStyles } from "./parts.js";
import * as shared from "./species-parts.js";

/** The design rules have species and techniques, but no IVs, effects, trainers or places. */

const percent = (share: number): string => `${formatNumber(share * 100, 1)}%`;

function Species({ kit }: { kit: DesignKit }): JSX.Element {
  const { scenario } = useScenario();
  const rules = kit.link.rules(scenario);
  const { dex } = rules;
  const species = shared.speciesIn(dex, scenario);
  const { slug, types } = species;
  const { level } = kit.link.profile(scenario, "a");
  const { stats, speciesStats, moves } = rules.profile({ species: slug, level });
  const roster = useMemo(
    () => dex.species.all.map((each) => rules.profile({ species: each.slug, level: 1, moves: [] }).speciesStats),
    [kit],
  );
  const line = lineOf(evolutionTable(dex.data), slug);
  return (
    <EntryPage
      entry={refTo("species", species)}
      index={dexIndex(dex)}
      emblem={<Emblem types={types} sprite={spriteOf(species)} shape={Object.values(speciesStats)} />}
      about={
        <>
          <TypeChips types={types} /> {facts(dex.shapes.nameOf(species.shape), shared.stageNames[species.stage])}
        </>
      }
      actions={<shared.SpeciesActions slug={slug} />}
      notes={["Its techniques and evolutions are those of the game.", ...noted(...evolutionNotes(line)).notes]}
      left={
        <>
          <shared.StatsPanel
            level={level}
            rosterSize={roster.length}
            hint="With no Experience and no tastes. Species of one Species Stat share a rank."
            statOf={(stat) => ({
              text: `${stats[stat]}`,
              ...standingOf(
                speciesStats[stat],
                roster.map((each) => each[stat]),
              ),
            })}
          />
          <shared.MatchupsPanel {...matchupsOf(dex, (type) => rules.effectiveness([type], types))} />
          <shared.EvolutionPanel slug={slug} evolutions={evolutionsOf(dex, line)} />
        </>
      }
      right={
        <>
          <shared.LearnsetPanel
            entry={{ slug, level, techniques: learnsetOf(dex, species, level, moves) }}
            detailOf={(row) =>
              facts(titleCase(row.range), `Base Power ${percent(rules.basePower(row.technique.slug))}`)
            }
          />
          <CountersPanel {...{ kit, level }} species={slug} />
        </>
      }
    />
  );
}

function Technique({ kit }: { kit: DesignKit }): JSX.Element {
  const { dex, basePower } = kit.link.rules({});
  const technique = dex.moves.find(shared.techniqueIn(dex, useScenario().scenario)) as TechniqueRecord;
  const { slug, types, range } = technique;
  return (
    <EntryPage
      entry={refTo("technique", technique)}
      index={dexIndex(dex)}
      about={
        <>
          <TypeChips types={types} /> Technique
        </>
      }
      actions={<shared.TryTechnique slug={slug} />}
      left={
        <Panel title="Its figures">
          <Figures
            of={[
              ["Range", titleCase(range)],
              ["Base Power", percent(basePower(slug))],
            ]}
          />
        </Panel>
      }
      right={<shared.LearnersPanel slug={slug} learners={learnersOf(dex, slug)} />}
    />
  );
}

export const DesignSpeciesView: FunctionComponent<{ kit: DesignKit }> = withGuideStyles(Species);
export const DesignTechniqueView: FunctionComponent<{ kit: DesignKit }> = withGuideStyles(Technique);
