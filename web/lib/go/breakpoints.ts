import type { DamageSteps, Goal, Striker } from "#core/go";
import { unwrap } from "../core.js";
import { factsThatApply, formatSigned, withFacts } from "../format.js";
import { InputError, within } from "../input-error.js";
import { noted, type Remark } from "../remarks.js";
import * as is from "../schema.js";
import type {
  GoBreakpointCalls,
  GoBreakpointSide,
  GoBreakpoints,
  GoDamageSteps,
  GoStatGoal,
} from "./breakpoint-types.js";
import type { WholeCore } from "./core.js";
import { type Context, levelUpTo, type Monster, offByDefault } from "./input.js";
import { type Caps, capsOf, flattened } from "./league.js";
import { entryNotes, leagueRemarks } from "./league-notes.js";
import type { GoMoveRecord, GoMoveUse } from "./move-types.js";
import { bodyOf, coreMove, moveNotes, movesOf, rankedSets } from "./moves.js";
import { goRemarks, levelNote, speciesNotes } from "./notes.js";
import { priceNotes, pricesOf } from "./power-up.js";
import { tierNote } from "./raid-notes.js";
import type { GoRaidTier } from "./raid-types.js";
import { raidTiers } from "./raid-vocabulary.js";
import { friendships, levels, maxCp, maxIv, megaBoosts, weathers } from "./vocabulary.js";

type WholeContext = Context & { core: WholeCore };

const fieldSchema = is.record({
  trainerBattle: offByDefault,
  weather: is.orElse(is.oneOf(weathers), "none"),
  friendship: is.orElse(is.oneOf(friendships), "none"),
  megaBoost: is.orElse(is.oneOf(megaBoosts), "none"),
});

const formChangers = /^(aegislash|morpeko|mimikyu|cramorant)/;
const verdicts = { "1": "win", "0": "tie", "-1": "lose" } as const;

interface Side {
  monster: Monster;
  move: GoMoveRecord;
  striker: Striker;
  shown: GoBreakpointSide;
  notes: (Remark | false)[];
}

/** A monster that is over the cap is taken at the highest level within it. */
function underCap({ core }: Context, monster: Monster, cpCap: number): Monster {
  const { species, ivs, level } = monster;
  const best = unwrap(core.bestLevel({ base: species.baseStats, ivs, level }, { cpCap, levelCap: level, ivFloor: 0 }));
  if (best === undefined) throw new InputError("species", goRemarks.overCap({ name: species.name, cpCap, level: 1 }));
  return { ...monster, level: best };
}

function sideOf(context: WholeContext, given: Monster, use: GoMoveUse, { cpCap }: Caps, tier?: GoRaidTier): Side {
  const monster = tier ? { ...given, shadow: tier.startsWith("shadow") } : underCap(context, given, cpCap);
  const { species, level, ivs, shadow, stages } = monster;
  const move = (tier ? bossMove(context, monster) : movesOf(context, monster, use)[0]) as GoMoveRecord;
  const { type, power } = coreMove(move, use);
  const own = bodyOf(context, monster);
  const { firstType, secondType } = own;
  const boss = tier && { base: species.baseStats, firstType, secondType, tier, fast: [], charged: [] };
  const { attack, defense } = boss ? unwrap(context.core.bossStats(boss)) : own;
  const name = withFacts(`${shadow ? "Shadow " : ""}${species.name}`, [
    stages.attack !== 0 && `${formatSigned(stages.attack)} Attack`,
    stages.defense !== 0 && `${formatSigned(stages.defense)} Defense`,
  ]);
  return {
    monster,
    move,
    striker: { body: { ...own, attack, defense }, type, power, stages },
    shown: { name, level: tier ? null : level, ivs: tier ? null : ivs, attack, defense },
    notes: [
      level < given.level && leagueRemarks.takenAtCap({ name: species.name, cpCap, level }),
      ...speciesNotes(species),
      ...moveNotes(context, monster, [move]),
      use === "trainer" && formChangers.test(species.slug) && leagueRemarks.firstFormOnly({ name: species.name }),
    ],
  };
}

/** A boss never has an elite move. */
function bossMove(context: Context, monster: Monster): GoMoveRecord | undefined {
  const [best] = rankedSets(context, monster, { use: "raid", top: 1, elite: false });
  return movesOf(context, { ...monster, moves: monster.moves ?? best?.moves }, "raid")[0];
}

const goalOf = ({ stat, level, cost, spreads, best }: Goal): GoStatGoal => ({
  stat,
  level: level ?? null,
  cost: level === undefined ? null : cost,
  spreads,
  best: best ? flattened(best) : null,
});

const stepsOf = (move: GoMoveRecord, { damage, steps }: DamageSteps): GoDamageSteps => ({
  move: move.name,
  damage,
  steps: steps.map((step) => ({ damage: step.damage, ...goalOf(step.goal) })),
});

const spaced = (slug: string): string => slug.replaceAll("-", " ");

export function breakpointsCall(context: WholeContext): GoBreakpointCalls["breakpoints"] {
  const schema = is.record({
    monster: context.monster,
    foes: is.list(context.monster, 100, 1),
    field: is.orElse(fieldSchema, {}),
    tier: is.optional(is.oneOf(raidTiers)),
    league: is.optional(is.entryOf(context.dex.leagues)),
    cpCap: is.optional(is.whole(10, maxCp)),
    levelCap: is.orElse(levelUpTo(levels.table), levels.poweredUp),
    ivFloor: is.orElse(is.whole(0, maxIv), 0),
    purified: offByDefault,
    lucky: offByDefault,
  });
  return (input): GoBreakpoints => {
    const given = is.parse(schema, input);
    const { league, tier, ivFloor, purified, lucky } = given;
    const { trainerBattle: isTrainerBattle, weather, friendship, megaBoost } = given.field;
    if (tier && isTrainerBattle) throw new InputError("tier", leagueRemarks.bossInTrainerBattle());
    const caps = capsOf(given, maxCp);
    const use = isTrainerBattle ? "trainer" : "raid";
    const own = within("monster", () => sideOf(context, given.monster, use, caps));
    const foes = given.foes.map((foe, place) => within(`foes.${place}`, () => sideOf(context, foe, use, caps, tier)));
    const { species, ivs, level, shadow } = own.monster;
    const discounts = { species, shadow, purified, lucky };
    const found = unwrap(
      context.core.breakpoints({
        individual: { base: species.baseStats, ivs, level },
        own: own.striker,
        foes: foes.map(({ striker }) => striker),
        circumstances: {
          ...{ isTrainerBattle, weather, friendship, megaBoost },
          ...{ attackStage: 0, defenseStage: 0, charge: "excellent" },
        },
        league: { ...caps, ivFloor },
        prices: pricesOf(discounts),
      }),
    );
    const goals = found.flatMap(({ dealt, taken }) => [...dealt.steps, ...taken.steps].map(({ goal }) => goal));
    const cap = caps.cpCap < maxCp && caps.cpCap !== league?.cpCap && `up to ${caps.cpCap} CP`;
    const battle = isTrainerBattle ? "a trainer battle" : tier ? `a ${tier.replace(/-(?!star)/g, " ")} raid` : "a gym";
    return {
      monster: own.shown,
      setting: factsThatApply([
        `in ${league && isTrainerBattle ? `the ${league.name}` : battle}`,
        cap,
        weather !== "none" && `${spaced(weather)} weather`,
        friendship !== "none" && `${spaced(friendship)} friendship`,
        megaBoost !== "none" && `ally’s Mega of ${megaBoost === "same-type" ? "the same" : "another"} type`,
      ]).join(", "),
      foes: found.map(({ dealt, taken, priority, toWinPriority }, place) => {
        const foe = foes[place] as Side;
        const now = verdicts[String(priority) as keyof typeof verdicts];
        return {
          ...foe.shown,
          dealt: stepsOf(own.move, dealt),
          taken: stepsOf(foe.move, taken),
          priority: isTrainerBattle ? { now, ...goalOf(toWinPriority) } : null,
        };
      }),
      ...noted(
        ...[own, ...foes].flatMap(({ monster, notes }) => [...notes, ...entryNotes(league, monster.species)]),
        found.some(({ dealt, taken }) => dealt.isBorderline || taken.isBorderline) && goRemarks.borderlineDamage(),
        ...goals.flatMap(({ cost }) => priceNotes(discounts, cost)),
        tier && tierNote(tier),
        levelNote(Math.max(level, caps.levelCap)),
      ),
    };
  };
}
