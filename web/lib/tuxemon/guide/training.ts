import { unwrap } from "../../core.js";
import * as is from "../../schema.js";
import type { TechniqueRecord } from "../dataset.js";
import { type Entrant, matchupOf } from "../game/battle/matchup.js";
import type { Context } from "../game/context.js";
import { typicalIv } from "../game/fight/challenge-input.js";
import type { Monster } from "../game/monster-input.js";
import { assumeSchema } from "../input.js";
import { stats } from "../vocabulary.js";
import { type Draw, oddsOf } from "./encounters.js";
import { refTo } from "./refs.js";
import type { GuideEncounter, GuideTraining, GuideTrainingFoe, GuideWildTable } from "./types.js";

const ivs = Object.fromEntries(stats.map((stat) => [stat, typicalIv]));

/** The technique that knocks out in the fewest uses at least half of the time. One that fells its user is no way to train. */
function soonest(context: Context, user: Monster, target: Monster, isTrainee: boolean) {
  const usable = context
    .movesOf<TechniqueRecord>(user)
    .filter(({ effects }) => !(isTrainee && effects.some(([name]) => name === "sacrifice")));
  const options = usable.flatMap((technique) => {
    const entrants: [Entrant, Entrant] = [
      [user, [technique]],
      [target, []],
    ];
    const report = context.core.gameAttack(matchupOf(context, ...entrants).core, is.parse(assumeSchema, undefined));
    const { knockout } = unwrap(report).odds;
    const at = knockout.findIndex((chance) => chance >= 0.5);
    return at < 0 ? [] : { technique, uses: at + 1, chance: knockout[at] as number };
  });
  return options.sort((a, b) => a.uses - b.uses || b.chance - a.chance)[0];
}

function foeOf(context: Context, member: Monster, encounter: GuideEncounter, experience: number): GuideTrainingFoe {
  const { core, input } = context;
  const foe = is.parse(input.monster, { species: encounter.species.slug, level: encounter.maxLevel, ivs });
  const statsOf = (monster: Monster) => unwrap(core.gameProfile(monster.core)).stats;
  const points = core.pointsEarned(statsOf(member), statsOf(foe));
  const [own, theirs] = [soonest(context, member, foe, true), soonest(context, foe, member, false)];
  return {
    encounter,
    experience,
    trains: stats.filter((stat) => points[stat] > 0),
    technique: own ? refTo("technique", own.technique) : null,
    uses: own?.uses ?? null,
    foeUses: theirs?.uses ?? null,
    isSafe: own !== undefined && own.uses < (theirs?.uses ?? Infinity),
  };
}

const shortfall = ({ isSafe, uses, foeUses }: GuideTrainingFoe): number =>
  isSafe ? 0 : uses === null ? Number.MAX_VALUE : uses / (foeUses as number);

/** A monster that a script sends comes once, and so is left out. */
export function trainingOf(context: Context, member: Monster, wild: [Draw, GuideWildTable][]): GuideTraining {
  const drawn = wild.flatMap(([draw, { table, ...rest }]) =>
    table === null ? [] : { table, ...rest, odds: oddsOf(context, draw, member) },
  );
  const foes = drawn.flatMap(({ encounters, odds }) =>
    encounters.map((encounter, at) => foeOf(context, member, encounter, odds.rows[at]?.experience ?? 0)),
  );
  const { record, name } = member.species;
  return {
    species: record ? refTo("species", record) : null,
    name,
    level: member.level,
    foes: foes.sort(
      (a, b) => shortfall(a) - shortfall(b) || b.experience - a.experience || (a.uses ?? 0) - (b.uses ?? 0),
    ),
    tables: drawn.map(({ table, time, per, odds }) => ({
      table,
      time,
      perFight: odds.experiencePerFight,
      perStep: per === "step" ? odds.experiencePerRoll : null,
    })),
  };
}
