import type * as core from "#core/tuxemon";
import type { Remark } from "../../../remarks.js";
import type { StatusRecord, TechniqueRecord } from "../../dataset.js";
import type { Engine } from "../../engine.js";
import type { Monster } from "../monster-input.js";
import { type Ids, none } from "./effects.js";
import { readItem, readStatus, readTechnique } from "./records.js";
import { battleNotes } from "./remarks.js";

/** A monster, and the techniques that it may use in this battle. */
export type Entrant = readonly [monster: Monster, moves: readonly TechniqueRecord[]];

export interface Matchup {
  core: core.Matchup;
  /** Every status that the battle can reach or asks about. */
  statuses: StatusRecord[];
  /** A remark for each part of its records that is not modelled. */
  skipped: Remark[];
}

export const usualField: core.Field = { foes: 1, hour: 12, indoors: false };

function boosted(move: TechniqueRecord, { moveBoosts }: Monster): TechniqueRecord {
  const boost = moveBoosts.find((each) => each.move === move);
  if (!boost) return move;
  return {
    ...move,
    power: move.power + boost.power,
    accuracy: move.accuracy + boost.accuracy,
    potency: move.potency + boost.potency,
    healingPower: move.healingPower + boost.healingPower,
  };
}

/** Gathers what one battle needs, so that the core is handed a few records and not the whole dex. */
export interface Gatherer extends Omit<Matchup, "core"> {
  ids: Ids;
  spares: TechniqueRecord[];
  fighter(entrant: Entrant): core.Fighter;
  /** Once all else has been asked for. */
  setting(field: core.Field): core.Setting;
}

export function gatherer(engine: Engine): Gatherer {
  const { dex, chart } = engine;
  const statuses: StatusRecord[] = [];
  const spares: TechniqueRecord[] = [];
  const skipped: Remark[] = [];
  const skipIn =
    ({ name }: { name: string }) =>
    (part: string) =>
      skipped.push(battleNotes.notModelled({ name, part }));

  function place<Entry>(list: Entry[], entry: Entry | undefined): number | undefined {
    if (entry && !list.includes(entry)) list.push(entry);
    return entry && list.indexOf(entry);
  }

  const ids: Ids = {
    status: (slug) => place(statuses, dex.statuses.find(slug)),
    spare: (slug) => place(spares, dex.moves.find(slug)),
    element: (slug) => (engine.typeIndex(slug) === none ? undefined : engine.typeIndex(slug)),
  };
  ids.spare("struggle");

  const technique = (record: TechniqueRecord): core.Technique => readTechnique(record, ids, skipIn(record));
  function fighter([monster, moves]: Entrant): core.Fighter {
    const canEvolve = (monster.species.record?.evolvesInto?.length ?? 0) > 0;
    return {
      monster: monster.core,
      currentTypes: engine.typePair(monster.currentTypes),
      stages: monster.stages,
      status: place(statuses, monster.status) ?? none,
      item: monster.item && readItem(monster.item, canEvolve, ids, skipIn(monster.item)),
      techniques: moves.map((move) => technique(boosted(move, monster))),
    };
  }

  function setting(field: core.Field): core.Setting {
    // Reading one record can add others to these lists; `for…of` reaches those too.
    const read = { spares: [] as core.Technique[], statuses: [] as core.Status[] };
    for (const spare of spares) read.spares.push(technique(spare));
    for (const status of statuses) read.statuses.push(readStatus(status, read.statuses.length, ids, skipIn(status)));
    return { chart, field, ...read };
  }

  return { ids, statuses, spares, skipped, fighter, setting };
}

export function matchupOf(engine: Engine, a: Entrant, b: Entrant, field: core.Field = usualField): Matchup {
  const { fighter, setting, statuses, skipped } = gatherer(engine);
  return { core: { a: fighter(a), b: fighter(b), setting: setting(field) }, statuses, skipped };
}
