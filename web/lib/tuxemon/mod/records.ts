import { InputError } from "../../input-error.js";
import type { LearnsetRow } from "../dataset.js";
import type { TuxemonStats } from "../types.js";
import { ranges, stats } from "../vocabulary.js";
import { conditions, effects, multipliersOn, statChangesOf } from "./effects.js";
import * as read from "./fields.js";
import { modFindings, modProblems } from "./remarks.js";
import type { ModTable, ModTables } from "./types.js";

/** How each table of the game's `db` becomes one of ours. */
export interface Converter<Entry> {
  /** A record with all these keys stands alone. One with fewer can only amend a record of the base game. */
  required: string[];
  defaults: Partial<Entry>;
  /** Every key in the order of the data files, undefined where the record is silent. */
  convert(fields: read.Fields, note: read.Note, amended?: Entry): Partial<Entry>;
  /** Keys that bear on no figure. */
  harmless: string;
  /** Keys that the rules take to have one value. */
  assumed?: Record<string, unknown>;
}

const stage = read.oneOf(["basic", "stage1", "stage2", "standalone"]);
const reaction = read.oneOf(["replaced", "removed"]);
const speeds = ["extremely_slow", "very_slow", "slow", "normal", "fast", "very_fast", "extremely_fast"];
const sides = ["enemy_monster", "enemy_team", "enemy_trainer", "own_monster", "own_team", "own_trainer"];
const bondedStatuses = ["grabbed", "lifeleech", "lifegift"];
const presentation = "animation flip_axes sfx sound visuals icon use_tech use_success use_failure description";

const speedName = read.oneOf(speeds);
const speedTier: read.Read<number> = (value) =>
  typeof value === "number" ? read.whole(-3, 3)(value) : speeds.indexOf(speedName(value)) - 3;

function types(fewest: number): read.Read<string[]> {
  return (value) => [...new Set(read.list(read.slug, 2, fewest)(value))];
}

function learnset(note: read.Note): read.Read<LearnsetRow[]> {
  const row = read.mapping((fields): LearnsetRow[] => {
    const technique = fields.need("technique", read.slug);
    const method = fields.get("learning_method", read.slug) ?? "level_up";
    if (method === "fallback") {
      if (technique !== "struggle") note(modFindings.otherFallback());
      return [];
    }
    const level = fields.need("level_learned", read.whole(0, 999));
    const onlyAtStage = fields.get("evolution_stage_learned", stage);
    if (onlyAtStage) return [[level, technique, method, onlyAtStage]];
    return [method === "level_up" ? [level, technique] : [level, technique, method]];
  });
  return (value) => read.list(row, 500)(value).flat();
}

const evolution = read.mapping((fields) => ({
  species: fields.need("monster_slug", read.slug),
  ...read.given({ level: fields.get("at_level", read.whole(0, 999)) || undefined }),
}));

const chartEntry = read.mapping(
  (fields) => [fields.need("against", read.slug), fields.need("multiplier", read.decimal(0, 4))] as const,
);

export const converters: { [Table in ModTable]: Converter<ModTables[Table][number]> } = {
  species: {
    required: ["shape", "types", "moveset"],
    defaults: { number: 0, stage: "standalone", catchRate: 100, catchResistance: [1, 1] },
    harmless:
      "species category tags terrains height weight gender_weights possible_genders history sounds sprites " +
      "randomly flairs description",
    assumed: { max_moves: 4 },
    convert(fields, note, amended) {
      const lower = fields.get("lower_catch_resistance", read.decimal(0, 2)) ?? amended?.catchResistance[0] ?? 1;
      const upper = fields.get("upper_catch_resistance", read.decimal(0, 2)) ?? amended?.catchResistance[1] ?? 1;
      if (lower > upper) throw new InputError("lower_catch_resistance", modProblems.overUpperResistance());
      if (!amended && !fields.has("catch_rate")) note(modFindings.noCatchRate());
      const evolutions = fields.get("evolutions", read.list(evolution, 100));
      return {
        number: fields.get("txmn_id", read.whole(0, 999_999)),
        shape: fields.get("shape", read.slug),
        stage: fields.get("stage", stage),
        types: fields.get("types", types(1)),
        evolvesInto: evolutions && [...new Map(evolutions.map((each) => [JSON.stringify(each), each])).values()],
        catchRate: fields.get("catch_rate", read.decimal(0, 100)),
        catchResistance: [lower, upper],
        learnset: fields.get("moveset", learnset(note)),
      };
    },
  },

  techniques: {
    required: ["range", "effects", "accuracy"],
    defaults: {
      types: [],
      power: 0,
      healingPower: 0,
      potency: 0,
      recharge: 0,
      speed: 0,
      sort: "damage",
      target: ["enemy_monster"],
    },
    harmless: `${presentation} tech_id category tags behaviors modifiers randomly confirm_text cancel_text menu_actions`,
    assumed: { min_recharge: 0, initial_delay: 0, cooldown_multiplier: 1 },
    convert: (fields, note) => ({
      types: fields.get("types", types(0)),
      range: fields.get("range", read.oneOf(ranges)),
      power: fields.get("power", read.decimal(0, 3)),
      healingPower: fields.get("healing_power", read.decimal(0, 3)),
      accuracy: fields.get("accuracy", read.decimal(0, 1)),
      potency: fields.get("potency", read.decimal(0, 1)),
      recharge: fields.get("recharge", read.whole(0, 10)),
      speed: fields.get("speed", speedTier),
      sort: fields.get("sort", read.oneOf(["damage", "meta"])),
      target: fields.get(
        "target",
        read.mapping((target) => sides.filter((side) => target.get(side, read.flag))),
      ),
      effects: fields.get("effects", effects),
      statChanges: statChangesOf(fields, note),
      conditions: fields.get("conditions", conditions),
    }),
  },

  types: {
    required: ["types"],
    defaults: {},
    harmless: "icon",
    convert(fields) {
      const row = fields.get("types", read.list(chartEntry, 200));
      return { against: row && Object.fromEntries([...new Map(row)].filter(([, multiplier]) => multiplier !== 1)) };
    },
  },

  shapes: {
    required: ["attributes"],
    defaults: {},
    harmless: "",
    convert: (fields) => ({
      stats: fields.get(
        "attributes",
        read.mapping(
          (figures) =>
            Object.fromEntries(stats.map((stat) => [stat, figures.need(stat, read.whole(1, 30))])) as TuxemonStats,
        ),
      ),
    }),
  },

  tastes: {
    required: ["taste_type", "modifiers"],
    defaults: {},
    harmless: "name description",
    convert(fields, note, amended) {
      const multipliers = fields.get(
        "modifiers",
        multipliersOn("stat", read.oneOf(stats), 3, (a, b) => a * b, note),
      );
      if (Object.keys(multipliers ?? {}).length > 1) note(modFindings.firstTasteStat());
      const rarity = fields.get("rarity_score", read.decimal(0, 1));
      const kind = fields.get("taste_type", read.oneOf(["warm", "cold"]));
      return { kind, multipliers, rarity: rarity === 1 && !amended?.rarity ? undefined : rarity };
    },
  },

  statuses: {
    required: ["effects"],
    defaults: { duration: 0 },
    harmless:
      `${presentation} cond_id sort gain_cond conditions behaviors max_stacks on_item_use ` +
      "step_interval step_effect_type step_effect_value",
    convert(fields, note) {
      if (fields.has("flip_axes") && (fields.has("on_positive_status") || fields.has("on_negative_status")))
        note(modFindings.statusReactionsOf2025());
      if (fields.get("bond", read.flag) && !bondedStatuses.includes(fields.need("slug", read.slug)))
        note(modFindings.bondNotModelled());
      return {
        category: fields.get("category", read.oneOf(["positive", "negative", "neutral"])),
        onPositive: fields.get("on_positive_status", reaction),
        onNegative: fields.get("on_negative_status", reaction),
        duration: fields.get("duration", read.whole(0, 100)),
        effects: fields.get("effects", effects),
        statChanges: statChangesOf(fields, note),
        typeMultipliers: fields.get("modifiers", multipliersOn("type", read.slug, 4, Math.min, note)),
        onTechniqueUse: fields.get("on_tech_use", read.slug),
      };
    },
  },
};
