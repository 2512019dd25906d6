import type * as wasm from "#core/tuxemon";
import { maxTrainingPerStat, maxTrainingTotal } from "#core/tuxemon-light";
import { unwrap } from "../../core.js";
import { InputError, within } from "../../input-error.js";
import { noted, phrasebook } from "../../remarks.js";
import * as is from "../../schema.js";
import type { SpeciesRecord } from "../dataset.js";
import { statOfTaste } from "../engine.js";
import { levelSchema, statTable } from "../input.js";
import { trainersOf } from "../trainers.js";
import type { TuxemonStats } from "../types.js";
import { stats } from "../vocabulary.js";
import type { Context } from "./context.js";
import { evolutionsByLevel, trainThrough } from "./evolving.js";
import { experienceGroups, type Monster } from "./monster-input.js";
import type { GameBattleGain, RewardMethod, TrainingCalls } from "./training-types.js";

export type { TrainingCalls };

export const rewardMethods: readonly RewardMethod[] = [
  "default",
  "transmitter",
  "feeder",
  "equal",
  "damage-proportional",
  "overkill",
  "bond",
  "stage",
  "survivor",
];

export const usualModifiers = { wild: 3, trainer: 5 } as const;
export const opponentKinds = ["wild", "trainer"] as const;

const rewardKeys = {
  from: is.orElse(is.oneOf(opponentKinds), "wild"),
  method: is.orElse(is.oneOf(rewardMethods), "default"),
  experienceModifier: is.optional(is.decimal(0, 100)),
  ownModifier: is.orElse(is.decimal(0, 10), 1),
  participants: is.orElse(is.whole(1, 6), 1),
  benched: is.optional(is.leftToCore()),
  tookPart: is.orElse(is.flag, true),
  lastHit: is.orElse(is.flag, true),
  ownPart: is.orElse(is.leftToCore(), 1),
  allParts: is.optional(is.whole(1, 999_999)),
};

interface Battle {
  monster: Monster;
  opponents: Monster[];
  reward: is.Parsed<typeof rewardKeys>;
}

const trainingRemarks = phrasebook({
  experienceMisfit: () => "Its total experience does not fit its level; both are used as given.",
  feederShare: () => "The feeder’s share is uncertain, and a benched holder’s is unknown, so shown as 0.",
  usualModifier: ({ from }: { from: keyof typeof usualModifiers }) =>
    from === "trainer"
      ? `The experience modifier is taken as ${usualModifiers.trainer}, that of most trainers.`
      : `The experience modifier is taken as ${usualModifiers.wild}, that of most wild monsters. ` +
        `Most trainers’ is ${usualModifiers.trainer}.`,
  heldMethod: ({ name }: { name: string }) => `Its ${name} sets how the experience is shared.`,
  benchedTransmitter: ({ name }: { name: string }) =>
    `Its ${name} does nothing from the bench: a monster that takes part must hold it.`,
  randomOpponents: () => "Real opponents have random IVs and tastes, which can change the points they give.",
  noEvolving: () => "It is taken not to evolve on the way.",
  evolved: ({ name }: { name: string }) =>
    `It evolves into ${name} on the way, with any condition but its level taken as met.` +
    " Evolving resets how you got it, and so ends any bonus for being traded, bred or the like.",
  notInLine: ({ name }: { name: string }) => `must be a species that ${name} evolves into by level`,
  pinnedUntilLevelUp: () => "Pinned stats hold only until it levels up.",
  uncertainFood: () =>
    "Uncertain: in earlier 2026 builds a bug makes every dish give 0, and this revision may be one of them." +
    " The dishes’ tastes are unconfirmed too.",
  noTrainingItem: () => "is needed, as no item trains that stat",
});

export const trainee = (monster: Monster): wasm.GameTrainee => ({
  monster: monster.core,
  totalExperience: monster.totalExperience,
  group: monster.experienceGroup,
  acquisition: monster.acquisition,
  stage: monster.species.stage,
  bond: monster.bond,
});

/** The game asks the item of a monster that took part. A benched feeder is kept for its note. */
function heldMethod({ monster, reward }: Battle): RewardMethod | undefined {
  const method = rewardMethods.find((each) => each === monster.item?.rewardMethod);
  return reward.method === "default" && (reward.tookPart || method === "feeder") ? method : undefined;
}

function coreBattle(battle: Battle): [wasm.GameTrainee, wasm.GameTrainee[], wasm.GameReward] {
  const { from, ...reward } = battle.reward;
  const { experienceModifier = usualModifiers[from], allParts = reward.participants } = reward;
  const { benched = reward.tookPart ? 0 : 1 } = reward;
  const settled = { ...reward, method: heldMethod(battle) ?? reward.method, experienceModifier, benched, allParts };
  return [trainee(battle.monster), battle.opponents.map(trainee), settled];
}

const hasAny = (values: TuxemonStats): boolean => stats.some((stat) => values[stat] > 0);

export function trainingCalls(context: Context): TrainingCalls {
  const { core, dex, input } = context;
  const { monster: monsterSchema } = input;
  const battleKeys = {
    monster: monsterSchema,
    opponents: is.list(monsterSchema, 100),
    reward: is.orElse(is.record(rewardKeys), {}),
  };
  const statKeys = { monster: monsterSchema, stat: is.oneOf(stats) };
  const schemas = {
    battle: is.record(battleKeys),
    until: is.record({ ...battleKeys, level: levelSchema, evolveInto: is.optional(is.entryOf(dex.species)) }),
    item: is.record({ ...statKeys, amount: is.optional(is.whole(1, 999)) }),
    trainers: is.record({ ...statKeys, level: is.optional(levelSchema) }),
    curve: is.record({ level: levelSchema, group: is.orElse(is.oneOf(experienceGroups), "default") }),
    saved: statTable(0, Number.MAX_VALUE),
  };

  const statsOf = (monster: Monster): TuxemonStats => unwrap(core.gameProfile(monster.core)).stats;

  function checked(given: unknown): Monster {
    const monster = is.parse(monsterSchema, given);
    statsOf(monster);
    return monster;
  }

  function fitsLevel({ level, totalExperience: total, experienceGroup }: Monster): boolean {
    const reaches = (each: number): boolean => (total ?? 0) >= core.gameExperienceForLevel(each, experienceGroup);
    return total === undefined || (reaches(level) && (level === 100 || !reaches(level + 1)));
  }

  function gainOf(battle: Battle, progress: wasm.GameProgress, evolved?: SpeciesRecord): GameBattleGain {
    const { monster, opponents, reward } = battle;
    const [held, item] = [heldMethod(battle), { name: monster.item?.name ?? "" }];
    const isIdle = !reward.tookPart && reward.method === "default" && monster.item?.rewardMethod === "transmitter";
    const { battles: _, points, ...figures } = progress;
    const notes = noted(
      !fitsLevel(monster) && trainingRemarks.experienceMisfit(),
      held && trainingRemarks.heldMethod(item),
      isIdle && trainingRemarks.benchedTransmitter(item),
      (held ?? reward.method) === "feeder" && trainingRemarks.feederShare(),
      reward.experienceModifier === undefined && trainingRemarks.usualModifier({ from: reward.from }),
      opponents.some(({ ivs }) => !hasAny(ivs)) && trainingRemarks.randomOpponents(),
      evolved
        ? trainingRemarks.evolved({ name: evolved.name })
        : progress.level > monster.level && trainingRemarks.noEvolving(),
      hasAny(monster.stats) && trainingRemarks.pinnedUntilLevelUp(),
      ...context.revisionNotes(...[monster, ...opponents].map(({ species }) => species.record)),
    );
    return { ...points, ...figures, ...notes };
  }

  return {
    caps(monster) {
      checked(monster);
      const perStat = Object.fromEntries(stats.map((stat) => [stat, maxTrainingPerStat])) as TuxemonStats;
      return { total: maxTrainingTotal, perStat };
    },

    afterBattle(request) {
      const battle = is.parse(schemas.battle, request);
      return gainOf(battle, unwrap(core.gameAfterBattle(...coreBattle(battle))));
    },

    battlesUntil(request) {
      const battle = is.parse(schemas.until, request);
      const { monster, level, evolveInto } = battle;
      const line = evolutionsByLevel(dex, monster.species.record);
      const steps = evolveInto ? line.find((each) => each.at(-1)?.species === evolveInto) : [];
      if (!steps) throw new InputError("evolveInto", trainingRemarks.notInLine({ name: monster.species.name }));
      const { progress, evolved } = trainThrough(context, monster, steps, level, (now, until) =>
        unwrap(core.gameBattlesUntil(...coreBattle({ ...battle, monster: now }), until)),
      );
      return {
        battles: progress.level < level ? null : progress.battles,
        ...(evolved && { evolvedInto: evolved.slug }),
        ...gainOf(battle, progress, evolved),
      };
    },

    afterItem(request) {
      const { monster, stat, amount } = is.parse(schemas.item, request);
      const item = dex.items.all.find(({ effects: [effect] }) => effect?.[0] === "give_tp" && effect[1] === stat);
      if (!amount && !item) throw new InputError("amount", trainingRemarks.noTrainingItem());
      const itsAmount = Number(item?.effects[0]?.[2]);
      const { training, gained, lostToCaps } = unwrap(core.gameAfterItem(monster.core, stat, amount ?? itsAmount));
      const name = item && (amount ?? itsAmount) === itsAmount ? item.name : null;
      return { item: name, training, gained: gained[stat], lostToCaps: lostToCaps[stat] };
    },

    experienceForLevel(level, group) {
      const parsed = is.parse(schemas.curve, { level, group });
      return core.gameExperienceForLevel(parsed.level, parsed.group);
    },

    trainers(request) {
      const { monster, stat, level = monster.level } = is.parse(schemas.trainers, request);
      const own = within("monster", () => statsOf(monster));
      const plain = is.parse(input.individual, {});
      return trainersOf(context, own, stat, (species) =>
        statsOf(input.assemble(input.realSpecies(species), plain, level)),
      );
    },

    foods(given) {
      const { warm, cold, bond } = checked(given);
      const eater = { warm: statOfTaste(warm), cold: statOfTaste(cold) };
      const pairs = context.foods(eater, dex.warmTastes.all, dex.coldTastes.all);
      const served = new Set(pairs.flatMap((food) => (food.dish ? [food.warm, food.cold] : [])));
      return pairs
        .filter((food) => served.has(food.warm) && served.has(food.cold))
        .map((food) => {
          const bondChange = core.gameBondChange(food.preference);
          return {
            ...food,
            bondChange,
            bond: core.gameChangedBond(bond, bondChange),
            ...noted(trainingRemarks.uncertainFood()),
          };
        });
    },

    trainingOnLoad: (points) => unwrap(core.gameTrainingOnLoad(is.parse(schemas.saved, points))),
  };
}
