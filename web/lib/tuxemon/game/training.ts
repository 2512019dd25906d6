import type * as wasm from "#core/tuxemon";
import { maxTrainingPerStat, maxTrainingTotal } from "#core/tuxemon-light";
import { unwrap } from "../../core.js";
import { InputError, within } from "../../input-error.js";
import { noted, phrasebook } from "../../remarks.js";
import * as is from "../../schema.js";
import { statOfTaste } from "../engine.js";
import { levelSchema, statTable } from "../input.js";
import { trainersOf } from "../trainers.js";
import type { TuxemonStats } from "../types.js";
import { stats } from "../vocabulary.js";
import type { Context } from "./context.js";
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

const rewardKeys = {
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
  usualModifier: () => "The experience modifier is taken as 3, that of most wild monsters (unconfirmed).",
  randomOpponents: () => "Real opponents have random IVs and tastes, which can change the points they give.",
  bondGain: () => "The 3 bond for each opponent is unconfirmed.",
  noEvolving: () => "It is taken not to evolve on the way.",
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

function coreBattle({ monster, opponents, reward }: Battle): [wasm.GameTrainee, wasm.GameTrainee[], wasm.GameReward] {
  const { experienceModifier = 3, benched = reward.tookPart ? 0 : 1, allParts = reward.participants } = reward;
  return [trainee(monster), opponents.map(trainee), { ...reward, experienceModifier, benched, allParts }];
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
    until: is.record({ ...battleKeys, level: levelSchema }),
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

  function gainOf({ monster, opponents, reward }: Battle, progress: wasm.GameProgress): GameBattleGain {
    const { battles: _, points, ...figures } = progress;
    const notes = noted(
      !fitsLevel(monster) && trainingRemarks.experienceMisfit(),
      reward.method === "feeder" && trainingRemarks.feederShare(),
      reward.experienceModifier === undefined && trainingRemarks.usualModifier(),
      opponents.some(({ ivs }) => !hasAny(ivs)) && trainingRemarks.randomOpponents(),
      reward.tookPart && trainingRemarks.bondGain(),
      progress.level > monster.level && trainingRemarks.noEvolving(),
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
      const progress = unwrap(core.gameBattlesUntil(...coreBattle(battle), battle.level));
      return { battles: progress.level < battle.level ? null : progress.battles, ...gainOf(battle, progress) };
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
