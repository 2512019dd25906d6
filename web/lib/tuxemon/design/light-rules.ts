import type * as core from "#core/tuxemon-design";
import { assumedFacts, attackResult, sweepRow } from "../../attack-result.js";
import type { AttackResult } from "../../battle.js";
import { unwrap } from "../../core.js";
import { withFacts } from "../../format.js";
import { within } from "../../input-error.js";
import { noted } from "../../remarks.js";
import { optional, parse, record } from "../../schema.js";
import { dataSchema } from "../data-option.js";
import type { Dataset } from "../dataset.js";
import { createEngine, type Engine } from "../engine.js";
import { noStats } from "../input.js";
import { trainersOf } from "../trainers.js";
import { stats } from "../vocabulary.js";
import { type LightDesignCore, loadLightDesignCore } from "./core.js";
import { monsterFacts, moveFacts, settingFacts, titleOf } from "./facts.js";
import {
  type Attack,
  type DesignInput,
  designInput,
  type Monster,
  monsterOf,
  optionEntries,
  optionsSchema,
} from "./input.js";
import { designNotes } from "./remarks.js";
import type { DesignOptions, DesignProfile, LightDesignRules } from "./types.js";
import { explain } from "./working.js";

export const checkedOptions = (given: unknown): DesignOptions & { data?: Dataset } =>
  parse(record({ ...optionEntries, data: optional(dataSchema) }), given);

export async function open(given: DesignOptions & { data?: Dataset } = {}): Promise<LightDesignRules> {
  const { data, ...options } = checkedOptions(given);
  return lightDesignRules(createEngine(await loadLightDesignCore(), data), options);
}

export function lightDesignRules(
  engine: Engine<LightDesignCore>,
  given: DesignOptions,
  input: DesignInput = designInput(engine),
): LightDesignRules {
  const { core: wasm, dex, chart } = engine;
  const options = parse(optionsSchema, given);
  const scope = options.tasteScope;
  const coreRules = { chart, ...options };

  const figuresOf = (monster: core.DesignMonster): core.DesignProfile => unwrap(wasm.designProfile(monster, scope));

  function profileOf({ species, moves, core: monster }: Monster): DesignProfile {
    const figures = figuresOf(monster);
    const known = engine.movesOf({ species, moves, level: monster.level });
    const { stars, subElement, lifeStage } = monster.species;
    return {
      name: species.name,
      types: [...species.types],
      level: monster.level,
      hp: monster.hp ?? figures.stats.hp,
      moves: known.map(({ name }) => name),
      ...noted(species.record && designNotes.mappedFigures(), ...engine.revisionNotes(species.record)),
      stars,
      subElement,
      lifeStage,
      experience: monster.experience,
      ...figures,
    };
  }

  const coreAttack = ({ attacker, defender, move, field, assume }: Attack): core.DesignAttack => ({
    attacker: attacker.core,
    defender: defender.core,
    technique: move.core,
    multipliers: field.multipliers,
    assume,
  });

  function attack(parsed: Attack): AttackResult {
    const { attacker, defender, move } = parsed;
    const { odds, working } = unwrap(wasm.designAttack(coreRules, coreAttack(parsed)));
    const maxHp = figuresOf(defender.core).stats.hp;
    const records = [attacker.species.record, defender.species.record, move.record];
    const details = {
      move: { name: move.name, types: [...move.types] },
      hp: defender.core.hp ?? maxHp,
      maxHp,
      effectiveness: working.type,
      accuracy: move.core.accuracy,
      ...explain(working, parsed, options.damageDivisor),
      effects: [],
      ...noted(
        options.damageDivisor === 1 && designNotes.printedDamage(),
        move.record?.effects.some(([name]) => name !== "damage") && designNotes.effectsLeftOut({ name: move.name }),
        move.core.accuracy < 1 && designNotes.ownAccuracy(),
        records.some(Boolean) && designNotes.mappedFigures(),
        ...engine.revisionNotes(...records),
      ),
    };
    const offence = stats.filter((stat) => stat === working.attackStat);
    const defence = stats.filter((stat) => stat === "hp" || stat === working.defenceStat);
    const setting = [...settingFacts(dex.data, options, parsed.field.multipliers), ...assumedFacts(parsed.assume)];
    const names: [string, string, string] = [
      withFacts(titleOf(attacker), monsterFacts(attacker, offence)),
      withFacts(move.name, moveFacts(move)),
      withFacts(titleOf(defender), monsterFacts(defender, defence), setting),
    ];
    return attackResult(odds, details, names, parsed.assume);
  }

  const untrained = { experience: noStats, stages: noStats, stats: noStats };

  return {
    dex,
    options,
    withOptions: (other) => lightDesignRules(engine, other, input),
    stats: (monster) => figuresOf(parse(input.monster, monster).core).stats,
    caps: (monster) => figuresOf(parse(input.monster, monster).core).caps,
    profile: (monster) => profileOf(parse(input.monster, monster)),
    basePower: (move) => wasm.designBasePower(parse(input.move, move).core),
    attack: (request) => attack(parse(input.attack, request)),

    growth: (monster) => [...unwrap(wasm.designGrowth(parse(input.monster, monster).core, scope))],

    effectiveness: (attacking, defending) =>
      unwrap(wasm.designEffectiveness(chart, ...engine.typePairs(attacking, defending))),

    foods(monster) {
      const parsed = parse(input.monster, monster).core;
      figuresOf(parsed);
      return engine.foods(parsed.tastes, input.warmTastes.all, input.coldTastes.all);
    },

    sweep(request) {
      const parsed = parse(input.sweep, request);
      return dex.species.all.map((species) => {
        const defender = monsterOf(input.realSpecies(species), parsed.defender, parsed.attacker.core.level);
        return sweepRow(species.name, unwrap(wasm.designAttackSummary(coreRules, coreAttack({ ...parsed, defender }))));
      });
    },

    afterBattle(request) {
      const { monster, opponents } = parse(input.battle, request);
      const faced = opponents.map((opponent) => opponent.core);
      return unwrap(wasm.designAfterBattle(monster.core, faced, scope));
    },

    afterItem(request) {
      const { monster, stat, amount, seed } = parse(input.item, request);
      return unwrap(wasm.designAfterItem(monster.core, stat, amount, seed, scope));
    },

    levelThatFits(monster) {
      const { species, experience } = parse(input.monsterAtAnyLevel, monster).core;
      return unwrap(wasm.designLevelThatFits(species, experience)) ?? null;
    },

    trainers(request) {
      const { monster, stat, level = monster.core.level } = parse(input.trainers, request);
      const own = within("monster", () => figuresOf(monster.core).stats);
      return trainersOf(
        engine,
        own,
        stat,
        (species) => figuresOf(monsterOf(input.realSpecies(species), untrained, level).core).stats,
      );
    },
  };
}
