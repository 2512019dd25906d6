import type { CoreAssume } from "../attack-result.js";
import { type Attack, defaultLevel, type Monster } from "./input.js";
import type { MoveEffect, PokemonItemRecord, PokemonMoveRecord, PokemonSpeciesRecord } from "./records.js";
import type { PokemonField, PokemonSide } from "./types.js";
import { stagedStats, stats } from "./vocabulary.js";
import type { Wire } from "./wire.js";

/** Writes checked input as the core's records. Each write expects zeros where it writes. */

const layoutsOf = (wire: Wire) => ({
  rules: wire.layout("Rules", ["generation", "formula"]),
  species: wire.layout("Species", [
    "base",
    "types",
    "weight",
    "form",
    "firstAbility",
    "usualGender",
    "canEvolve",
    "suitsItem",
    "keepsItem",
  ]),
  item: wire.layout("HeldItem", [
    "kind",
    "types",
    "stat",
    "cures",
    "weather",
    "terrain",
    "flingPower",
    "giftType",
    "giftPower",
  ]),
  monster: wire.layout("Monster", [
    "species",
    "level",
    "ivs",
    "evs",
    "raised",
    "lowered",
    "pinned",
    "hp",
    "stages",
    "ability",
    "gender",
    "item",
    "status",
    "tera",
    "abilityOn",
    "boostedStat",
    "alliesFainted",
    "timesHit",
    "usesInARow",
    "poisonedTurns",
    "stellarBoost",
  ]),
  effect: wire.layout("Effect", ["chance", "isSecondary", "onUser", "status", "flinches", "confuses", "stages"]),
  move: wire.layout("Move", [
    "special",
    "type",
    "category",
    "power",
    "accuracy",
    "priority",
    "pp",
    "flags",
    "leastHits",
    "mostHits",
    "criticalStage",
    "recoil",
    "drain",
    "healing",
    "weather",
    "terrain",
    "effects",
  ]),
  side: wire.layout("FieldSide", ["conditions", "spikes"]),
  field: wire.layout("Field", ["weather", "terrain", "conditions", "sides", "ownPercents"]),
  assume: wire.layout("Assume", ["hit", "critical", "hits"]),
  attack: wire.layout("Attack", ["rules", "attacker", "defender", "move", "field", "assume"]),
});

/** The generation, and the formula's name. */
export type Edition = readonly [generation: number, formula: "mainSeries" | "openmon"];

function writeTable(
  box: Int32Array,
  at: number,
  keys: readonly string[],
  values: Partial<Record<string, number>>,
): void {
  for (let index = 0; index < keys.length; index++) box[at + index] = values[keys[index] as string] ?? 0;
}

function writeOptional(box: Int32Array, at: number, value: number | boolean | undefined): void {
  if (value === undefined) return;
  box[at] = 1;
  box[at + 1] = Number(value);
}

const switchedOn = (switches: object): string[] =>
  Object.keys(switches).filter((key) => switches[key as never] === true);

export class Encoder {
  readonly at: ReturnType<typeof layoutsOf>;
  /** Records of the dex are encoded once. */
  readonly #encoded = new WeakMap<object, Int32Array>();

  constructor(readonly wire: Wire) {
    this.at = layoutsOf(wire);
  }

  #once(record: object, size: number, write: (box: Int32Array) => void): Int32Array {
    let box = this.#encoded.get(record);
    if (!box) {
      box = new Int32Array(size);
      write(box);
      this.#encoded.set(record, box);
    }
    return box;
  }

  #types(box: Int32Array, at: number, types: readonly string[] = []): void {
    box.set(
      types.map((type) => this.wire.number("Type", type)),
      at,
    );
  }

  species(box: Int32Array, start: number, species: PokemonSpeciesRecord, item?: PokemonItemRecord): void {
    const [{ wire }, at] = [this, this.at.species];
    const encoded = this.#once(species, at.size, (own) => {
      writeTable(own, at.base, stats, species.baseStats);
      this.#types(own, at.types, species.types);
      own[at.weight] = Math.round(species.weight * 10);
      own[at.form] = wire.number("Form", species.form);
      own[at.firstAbility] = wire.number("Ability", species.abilities[0]);
      own[at.usualGender] = wire.number("Gender", species.gender);
      own[at.canEvolve] = Number(species.canEvolve ?? false);
    });
    box.set(encoded, start);
    if (item?.users?.includes(species.name)) box[start + at.suitsItem] = 1;
    if (item?.isZCrystal || item?.keepers?.includes(species.name)) box[start + at.keepsItem] = 1;
  }

  /** Every species, one after another. */
  roster(all: readonly PokemonSpeciesRecord[], item?: PokemonItemRecord): Int32Array {
    const { size } = this.at.species;
    const isParticular = item?.users || item?.keepers || item?.isZCrystal;
    return this.#once(isParticular ? {} : all, all.length * size, (box) => {
      for (const [row, species] of all.entries()) this.species(box, row * size, species, item);
    });
  }

  #item(item: PokemonItemRecord): Int32Array {
    const [{ wire }, at] = [this, this.at.item];
    return this.#once(item, at.size, (box) => {
      box[at.kind] = wire.number("Item", item.rule ?? item.name);
      this.#types(box, at.types, item.types);
      box[at.stat] = wire.number("Stat", item.stat);
      box[at.cures] = wire.number("Status", item.cures);
      box[at.weather] = wire.number("Weather", item.weather);
      box[at.terrain] = wire.number("Terrain", item.terrain);
      box[at.flingPower] = item.fling ?? 0;
      box[at.giftType] = wire.number("Type", item.gift?.[0]);
      box[at.giftPower] = item.gift?.[1] ?? 0;
    });
  }

  monster(box: Int32Array, start: number, monster: Monster): void {
    const [{ wire }, at] = [this, this.at.monster];
    const { ivs, evs, nature, ability, gender, item, boostedStat } = monster;
    this.species(box, start + at.species, monster.species, item);
    box[start + at.level] = monster.level ?? defaultLevel;
    if (ivs) writeTable(box, start + at.ivs, stats, ivs);
    else box.fill(31, start + at.ivs, start + at.ivs + stats.length);
    if (evs) writeTable(box, start + at.evs, stats, evs);
    if (monster.stats) writeTable(box, start + at.pinned, stats, monster.stats);
    if (monster.stages) writeTable(box, start + at.stages + 1, stagedStats, monster.stages);
    box[start + at.raised] = wire.number("Stat", nature?.raised);
    box[start + at.lowered] = wire.number("Stat", nature?.lowered);
    box[start + at.status] = wire.number("Status", monster.status);
    box[start + at.tera] = wire.number("Type", monster.tera);
    writeOptional(box, start + at.hp, monster.hp);
    writeOptional(box, start + at.ability, ability && wire.number("Ability", ability.name));
    writeOptional(box, start + at.gender, gender === undefined ? gender : wire.number("Gender", gender));
    writeOptional(box, start + at.abilityOn, monster.abilityOn);
    writeOptional(
      box,
      start + at.boostedStat,
      boostedStat === undefined ? boostedStat : wire.number("Stat", boostedStat),
    );
    if (item) {
      box[start + at.item] = 1;
      box.set(this.#item(item), start + at.item + 1);
    }
    box[start + at.alliesFainted] = monster.alliesFainted ?? 0;
    box[start + at.timesHit] = monster.timesHit ?? 0;
    box[start + at.usesInARow] = monster.usesInARow ?? 0;
    box[start + at.poisonedTurns] = monster.poisonedTurns ?? 0;
    box[start + at.stellarBoost] = Number(monster.stellarBoost ?? false);
  }

  #effect(box: Int32Array, start: number, effect: MoveEffect): void {
    const at = this.at.effect;
    box[start + at.chance] = Math.round(effect.chance * 100);
    box[start + at.isSecondary] = Number(effect.secondary ?? false);
    box[start + at.onUser] = Number(effect.self ?? false);
    box[start + at.status] = this.wire.number("Status", effect.status);
    box[start + at.flinches] = Number(effect.flinch ?? false);
    box[start + at.confuses] = Number(effect.confuse ?? false);
    writeTable(box, start + at.stages + 1, stagedStats, effect.stages ?? {});
  }

  move(move: PokemonMoveRecord): Int32Array {
    const [{ wire }, at] = [this, this.at.move];
    return this.#once(move, at.size, (box) => {
      const aimsAtFoe = move.target !== "self" && move.target !== "ally" && !move.flags.includes("onField");
      const reach = aimsAtFoe ? ["aimsAtFoe", ...(move.target === "foe" ? [] : ["spread"])] : [];
      box[at.special] = wire.number("Special", move.rule);
      box[at.type] = wire.number("Type", move.type);
      box[at.category] = wire.number("Category", move.category);
      box[at.power] = move.power;
      box[at.accuracy] = Math.round((move.accuracy ?? 0) * 100);
      box[at.priority] = move.priority;
      box[at.pp] = move.maxPp;
      box[at.flags] = wire.bits("Flag", [...move.flags, ...reach]);
      box.set(Array.isArray(move.hits) ? move.hits : [move.hits, move.hits], at.leastHits);
      box[at.criticalStage] = move.criticalStage;
      for (const key of ["recoil", "drain", "healing"] as const)
        box.set([Math.round((move[key] ?? 0) * 1000), 1000], at[key]);
      box[at.weather] = wire.number("Weather", move.weather);
      box[at.terrain] = wire.number("Terrain", move.terrain);
      for (const [index, effect] of move.effects.entries())
        this.#effect(box, at.effects + index * this.at.effect.size, effect);
    });
  }

  #side(box: Int32Array, start: number, side: PokemonSide | undefined): void {
    if (!side) return;
    box[start + this.at.side.conditions] = this.wire.bits("SideCondition", switchedOn(side));
    box[start + this.at.side.spikes] = side.spikes ?? 0;
  }

  field(box: Int32Array, start: number, field: PokemonField | undefined): void {
    const [{ wire }, at] = [this, this.at.field];
    for (let index = 0; index < 3; index++)
      box[start + at.ownPercents + index] = Math.round((field?.multipliers?.[index] ?? 1) * 100);
    if (!field) return;
    box[start + at.weather] = wire.number("Weather", field.weather);
    box[start + at.terrain] = wire.number("Terrain", field.terrain);
    box[start + at.conditions] = wire.bits("FieldCondition", switchedOn(field));
    this.#side(box, start + at.sides, field.attackerSide);
    this.#side(box, start + at.sides + this.at.side.size, field.defenderSide);
  }

  rules(box: Int32Array, start: number, [generation, formula]: Edition): void {
    box[start + this.at.rules.generation] = generation;
    box[start + this.at.rules.formula] = this.wire.number("Formula", formula);
  }

  #assume(box: Int32Array, start: number, { hit, critical, hits }: CoreAssume): void {
    writeOptional(box, start + this.at.assume.hit, hit);
    writeOptional(box, start + this.at.assume.critical, critical);
    writeOptional(box, start + this.at.assume.hits, hits);
  }

  /** Fills the inbox with an attack, and leaves room for `extra` numbers after it. */
  attack(edition: Edition, attack: Attack, extra = 0): Int32Array {
    const at = this.at.attack;
    const box = this.wire.inbox(at.size + extra);
    this.rules(box, at.rules, edition);
    this.monster(box, at.attacker, attack.attacker);
    this.monster(box, at.defender, attack.defender);
    box.set(this.move(attack.move), at.move);
    this.field(box, at.field, attack.field);
    if (attack.assume) this.#assume(box, at.assume, attack.assume);
    return box;
  }
}
