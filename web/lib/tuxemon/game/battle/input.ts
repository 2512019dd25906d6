import type * as core from "#core/tuxemon";
import * as is from "../../../schema.js";
import type { Effect, StatChanges, TechniqueRecord } from "../../dataset.js";
import type { Dex } from "../../dex.js";
import { customName, typesSchema } from "../../input.js";
import { ranges, stagedStats } from "../../vocabulary.js";
import { usualField } from "./matchup.js";

const targets = ["enemy_monster", "enemy_team", "enemy_trainer", "own_monster", "own_team", "own_trainer"];

export function moveSchema(dex: Dex): is.Schema<TechniqueRecord> {
  const change = is.optional(is.record({ step: is.whole(-6, 6) }));
  const invented = is.record({
    name: is.orElse(is.text(), customName.move),
    range: is.oneOf(ranges),
    power: is.decimal(0, 3),
    types: typesSchema(dex),
    accuracy: is.orElse(is.share(), 1),
    potency: is.orElse(is.share(), 1),
    healingPower: is.orElse(is.decimal(0, 3), 0),
    recharge: is.orElse(is.whole(0, 5), 0),
    speed: is.orElse(is.whole(-3, 3), 0),
    target: is.orElse(is.list(is.oneOf(targets), targets.length), ["enemy_monster"]),
    effects: is.orElse(is.list(is.list(is.text(), 5, 1) as is.Schema<unknown> as is.Schema<Effect>, 8), [["damage"]]),
    statChanges: is.optional(
      is.record(Object.fromEntries(stagedStats.map((stat) => [stat, change]))) as is.Schema<StatChanges>,
    ),
  });
  return is.nameOr(
    is.entryOf(dex.moves),
    is.mapped(invented, (figures): TechniqueRecord => ({ ...figures, slug: "", sort: "damage" })),
  );
}

export const fieldSchema: is.Schema<core.Field> = is.orElse(
  is.record({
    foes: is.orElse(is.whole(1, 6), usualField.foes),
    hour: is.orElse(is.whole(0, 23), usualField.hour),
    indoors: is.orElse(is.flag, usualField.indoors),
  }),
  {},
);
