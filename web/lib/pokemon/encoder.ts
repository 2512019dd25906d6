import type * as core from "#core/pokemon-light";
import { unchanging } from "#core/pokemon-light";
import type { Catalogue } from "../names.js";
import { coreName } from "./core-names.js";
import { type Attack, defaultLevel, type Monster } from "./input.js";
import { isDynamaxed, modelsOf, type Powering, powerings } from "./power-ups.js";
import type { MoveEffect, PokemonItemRecord, PokemonMoveRecord, PokemonSpeciesRecord } from "./records.js";
import type { PokemonField, PokemonSide } from "./types.js";

/** Turns checked input into the core's structs. A name that no rule of the core has becomes "none". */

/** The generation, and the formula's name. */
export type Edition = readonly [generation: number, formula: core.Formula];

/** A record of the dex is encoded once. */
function once<Entry extends object, Encoded>(encode: (entry: Entry) => Encoded): (entry: Entry) => Encoded {
  const known = new WeakMap<Entry, Encoded>();
  return (entry) => {
    let encoded = known.get(entry);
    if (!encoded) {
      encoded = encode(entry);
      known.set(entry, encoded);
    }
    return encoded;
  };
}

const zeros = { hp: 0, atk: 0, def: 0, spa: 0, spd: 0, spe: 0 };
const bestIvs = { hp: 31, atk: 31, def: 31, spa: 31, spd: 31, spe: 31 };
const noStages = { ...zeros, accuracy: 0, evasion: 0 };

const typeOf = (slug: string | undefined): core.Type => coreName.type(slug) ?? "none";
const percent = (share: number): number => Math.round(share * 100);
const shareOf = (share = 0): core.Share => ({ numerator: Math.round(share * 1000), denominator: 1000 });

export const encodeTypes = (slugs: readonly string[] = []): [core.Type, core.Type] => [
  typeOf(slugs[0]),
  typeOf(slugs[1]),
];

const plainSpecies = once(
  (species: PokemonSpeciesRecord): core.Species => ({
    base: { ...species.baseStats },
    types: encodeTypes(species.types),
    weight: Math.round(species.weight * 10),
    form: coreName.form(species.form) ?? "other",
    firstAbility: coreName.ability(species.abilities[0]) ?? "none",
    usualGender: coreName.gender(species.gender) ?? "male",
    canEvolve: species.canEvolve ?? false,
    suitsItem: false,
    keepsItem: false,
  }),
);

function encodeSpecies(species: PokemonSpeciesRecord, item: PokemonItemRecord | undefined): core.Species {
  const suitsItem = item?.users?.includes(species.name) ?? false;
  const keepsItem = Boolean(item?.isZCrystal || item?.keepers?.includes(species.name));
  return suitsItem || keepsItem ? { ...plainSpecies(species), suitsItem, keepsItem } : plainSpecies(species);
}

type Roster = Catalogue<PokemonSpeciesRecord>;

const plainRoster = once(({ all }: Roster) => unchanging(all.map(plainSpecies)));

export function encodeRoster(roster: Roster, item?: PokemonItemRecord): readonly core.Species[] {
  const isParticular = item?.users || item?.keepers || item?.isZCrystal;
  return isParticular ? roster.all.map((species) => encodeSpecies(species, item)) : plainRoster(roster);
}

const encodeItem = once(
  (item: PokemonItemRecord): core.HeldItem => ({
    kind: coreName.item(item.rule ?? item.name) ?? "none",
    types: encodeTypes(item.types),
    stat: coreName.stat(item.stat) ?? "hp",
    cures: coreName.status(item.cures) ?? "none",
    weather: coreName.weather(item.weather) ?? "none",
    terrain: coreName.terrain(item.terrain) ?? "none",
    flingPower: item.fling ?? 0,
    giftType: typeOf(item.gift?.[0]),
    giftPower: item.gift?.[1] ?? 0,
  }),
);

function encodePowerUp(monster: Monster): core.PowerUp | undefined {
  const moves = modelsOf(monster)?.map(({ move }) => encodeMove(move));
  const crystal = monster.powerUps?.crystals[monster.item?.name ?? ""] ?? "none";
  return moves && { isDynamax: isDynamaxed(monster), crystal, moves };
}

const encodePowering = (given: Powering | undefined): core.Powering | undefined =>
  given && { power: 0, type: "none", signature: 0, extra: "none", ...given, boosts: { ...noStages, ...given.boosts } };

export function encodeMonster(monster: Monster): core.Monster {
  const { nature, ability, item, stages, boostedStat } = monster;
  return {
    species: encodeSpecies(monster.species, item),
    otherForm: monster.otherForm && plainSpecies(monster.otherForm),
    happiness: monster.happiness,
    level: monster.level ?? defaultLevel,
    ivs: monster.ivs ?? bestIvs,
    evs: monster.evs ?? zeros,
    raised: nature?.raised ?? "hp",
    lowered: nature?.lowered ?? "hp",
    pinned: monster.stats ?? zeros,
    hp: monster.hp,
    stages: stages ? { hp: 0, ...stages } : noStages,
    ability: ability && (coreName.ability(ability.name) ?? "none"),
    gender: coreName.gender(monster.gender),
    item: item && encodeItem(item),
    status: coreName.status(monster.status) ?? "none",
    tera: typeOf(monster.tera),
    teraType: typeOf(monster.teraType),
    abilityOn: monster.abilityOn,
    boostedStat: boostedStat === "auto" ? "hp" : coreName.stat(boostedStat),
    alliesFainted: monster.alliesFainted ?? 0,
    timesHit: monster.timesHit ?? 0,
    usesInARow: monster.usesInARow ?? 0,
    poisonedTurns: monster.poisonedTurns ?? 0,
    stellarBoost: monster.stellarBoost ?? false,
    hasStatPoints: monster.hasStatPoints ?? false,
    hasDvs: monster.hasDvs ?? false,
    powerUp: monster.powerUps && encodePowerUp(monster),
  };
}

const encodeEffect = (effect: MoveEffect): core.Effect => ({
  chance: percent(effect.chance),
  isSecondary: effect.secondary ?? false,
  onUser: effect.self ?? false,
  status: coreName.status(effect.status) ?? "none",
  flinches: effect.flinch ?? false,
  confuses: effect.confuse ?? false,
  stages: { ...noStages, ...effect.stages },
});

export const encodeMove = once((move: PokemonMoveRecord): core.Move => {
  const aimsAtFoe = move.target !== "self" && move.target !== "ally" && !move.flags.includes("onField");
  const reach = aimsAtFoe ? ["aimsAtFoe", ...(move.target === "foe" ? [] : ["spread"])] : [];
  const [leastHits, mostHits] = Array.isArray(move.hits) ? move.hits : [move.hits, move.hits];
  return {
    rule: coreName.moveRule(move.rule) ?? "none",
    type: typeOf(move.type),
    category: move.category,
    power: move.power,
    accuracy: percent(move.accuracy ?? 0),
    priority: move.priority,
    pp: move.maxPp,
    flags: [...move.flags, ...reach].flatMap((flag) => coreName.flag(flag) ?? []),
    leastHits,
    mostHits,
    criticalStage: move.criticalStage,
    recoil: shareOf(move.recoil),
    drain: shareOf(move.drain),
    healing: shareOf(move.healing),
    weather: coreName.weather(move.weather) ?? "none",
    terrain: coreName.terrain(move.terrain) ?? "none",
    effects: move.effects.map(encodeEffect),
    hitsAlly: move.target === "all",
    powering: encodePowering(powerings.get(move)),
    poweredAs: undefined,
    identity: [...move.slug].reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 2147483647, 1),
  };
});

const switchedOn = <Name>(switches: object, find: (key: string) => Name | undefined): Name[] =>
  Object.entries(switches).flatMap(([key, value]) => (value === true ? (find(key) ?? []) : []));

const encodeSide = (side: PokemonSide = {}): core.FieldSide => ({
  conditions: switchedOn(side, coreName.sideCondition),
  spikes: side.spikes ?? 0,
});

export function encodeField(field: PokemonField): core.Field {
  const [first = 1, second = 1, third = 1] = field.multipliers ?? [];
  return {
    weather: coreName.weather(field.weather) ?? "none",
    terrain: coreName.terrain(field.terrain) ?? "none",
    conditions: switchedOn(field, coreName.fieldCondition),
    sides: [encodeSide(field.attackerSide), encodeSide(field.defenderSide)],
    ownPercents: [percent(first), percent(second), percent(third)],
  };
}

const plainField = encodeField({});
const leftToChance: core.Assume = { hit: undefined, critical: undefined, hits: undefined };

export const encodeRules = ([generation, formula]: Edition): core.Rules => ({ generation, formula });

export const encodeAttack = (edition: Edition, attack: Attack): core.Attack => ({
  rules: encodeRules(edition),
  attacker: encodeMonster(attack.attacker),
  defender: encodeMonster(attack.defender),
  move: encodeMove(attack.move),
  field: attack.field ? encodeField(attack.field) : plainField,
  assume: attack.assume ?? leftToChance,
});
