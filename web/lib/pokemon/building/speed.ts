import { unwrap } from "../../core.js";
import { noted, type Remark } from "../../remarks.js";
import * as is from "../../schema.js";
import type { Context } from "../context.js";
import type { WholeCore } from "../core.js";
import { encodeField, encodeMonster, encodeRules } from "../encoder.js";
import type { Monster } from "../input.js";
import type { PokemonField, SpeedTiersInput } from "../types.js";
import { among } from "../words/notes.js";
import { buildingLimits } from "./limits.js";
import { buildingNotes, soundMonster } from "./shared.js";
import type { SpeedTiers } from "./types.js";

const isParadox = among("protosynthesis quarkdrive");
const needsField = among("chlorophyll swiftswim sandrush slushrush surgesurfer");
const changesOrder = among("quickclaw laggingtail fullincense custapberry quickdraw stall");

function remarksOn(monster: Monster, { weather, terrain }: PokemonField): (Remark | false)[] {
  const [name = "", item = ""] = [monster.ability?.name ?? monster.species.abilities[0], monster.item?.name];
  return [
    isParadox(name) && !monster.boostedStat && buildingNotes.boostUnset({ name }),
    needsField(name) && !weather && !terrain && buildingNotes.speedNeedsField({ name }),
    ...[name, item].map((each) => changesOrder(each) && buildingNotes.orderByItem({ name: each })),
  ];
}

export function speedTiers(context: Context<WholeCore>, input: SpeedTiersInput): SpeedTiers {
  const { core, edition, schemas } = context;
  const sound = soundMonster(context);
  const schema = is.record({
    monster: sound,
    foes: is.list(sound, buildingLimits.speedFoes),
    field: is.orElse(schemas.field, {}),
  });
  const { monster, foes, field } = is.parse(schema, input);
  const { speed, rows } = unwrap(
    core.speedTiers(encodeRules(edition), encodeMonster(monster), foes.map(encodeMonster), encodeField(field)),
  );
  const tiers = rows
    .map(({ points = null, pointsWithNature = null, ...row }, foe) => ({
      foe,
      ...row,
      evs: points,
      evsWithNature: monster.hasDvs ? points : pointsWithNature,
    }))
    .sort((a, b) => (field.trickRoom ? a.speed - b.speed : b.speed - a.speed));
  const ahead = tiers.filter(({ first }) => first < 1);
  const next = ahead.find((tier) => tier.speed === ahead.at(-1)?.speed);
  const remarks = [monster, ...foes].flatMap((each) => remarksOn(each, field));
  return { speed, tiers, next: next ? { ...next } : null, ...noted(...remarks) };
}
