import type { Body, Move } from "#core/go";
import { InputError } from "../input-error.js";
import type { Remark } from "../remarks.js";
import * as is from "../schema.js";
import { type Context, type Monster, statsOf } from "./input.js";
import { type Learnt, learntBy } from "./learnsets.js";
import type { GoMoveRecord, GoMoveset, GoMoveUse, GoPace } from "./move-types.js";
import { goRemarks } from "./notes.js";
import type { LightGoRules } from "./types.js";

/** Purifying raises a Pokémon to this level. */
const purifiedLevel = 25;

/** A move as the core takes it. A raid runs in half seconds. */
export function coreMove({ type, trainer, raid }: GoMoveRecord, use: GoMoveUse): Move {
  const { power, energy } = use === "raid" ? raid : trainer;
  const buffs = use === "raid" ? undefined : trainer.buffs;
  return {
    type,
    power,
    energy,
    turns: use === "raid" ? Math.round(2 * raid.seconds) : trainer.turns,
    buffChance: buffs?.chance ?? 0,
    self: { attack: 0, defense: 0, ...buffs?.self },
    foe: { attack: 0, defense: 0, ...buffs?.foe },
  };
}

export function bodyOf({ core }: Context, monster: Monster): Body {
  const { attack, defense } = statsOf(core, monster);
  const [firstType = "none", secondType = "none"] = monster.species.types;
  return { attack, defense, firstType, secondType, isShadow: monster.shadow };
}

/** The moves that a best set may hold. */
export function candidatesOf({ dex }: Context, { species, shadow, level }: Monster, allowsMarked = true): Learnt[] {
  return learntBy(dex, species).filter(({ mark }) => {
    if (!mark || mark === "mega") return true;
    if (mark === "purified") return allowsMarked && !shadow && level >= purifiedLevel;
    return allowsMarked && mark !== "shadow" && mark !== "costume";
  });
}

interface Search {
  use: GoMoveUse;
  top: number;
  foe?: Monster;
  elite?: boolean;
}

export function rankedSets(
  context: Context,
  monster: Monster,
  { use, top, foe, elite }: Search,
): { moves: GoMoveRecord[]; score: number }[] {
  const candidates = candidatesOf(context, monster, elite);
  // In a trainer battle a Mega has its own move beside two others.
  const isThird = ({ mark }: Learnt): boolean => use === "trainer" && mark === "mega";
  const third = candidates.filter(isThird).map(({ move }) => move);
  const moves = candidates.filter((each) => !isThird(each)).map(({ move }) => move);
  const fast = moves.filter(({ isFast }) => isFast);
  const charged = moves.filter(({ isFast }) => !isFast).sort((a, b) => a.trainer.energy - b.trainer.energy);
  const query = {
    user: bodyOf(context, monster),
    foe: foe && bodyOf(context, foe),
    isTrainerBattle: use === "trainer",
    fast: fast.map((move) => coreMove(move, use)),
    charged: charged.map((move) => coreMove(move, use)),
  };
  return context.core.rankMovesets(query, top).map((set) => ({
    moves: [fast[set.fast], charged[set.charged], charged[set.secondCharged ?? -1], ...third].filter((move) => !!move),
    score: set.score,
  }));
}

const setOf = (context: Context, monster: Monster, use: GoMoveUse): GoMoveRecord[] | undefined =>
  monster.moves ?? rankedSets(context, monster, { use, top: 1 })[0]?.moves;

/** The moves that it names, or else its best; the fast one first. Throws, at the field `moves`, if there are none. */
export function movesOf(context: Context, monster: Monster, use: GoMoveUse): GoMoveRecord[] {
  const moves = setOf(context, monster, use);
  if (!moves) throw new InputError("moves", goRemarks.noKnownMoves({ name: monster.species.name }));
  return moves;
}

/** A note for each of `moves` that the species does not learn. */
export function moveNotes({ dex }: Context, { species, moves: own = [] }: Monster, moves = own): Remark[] {
  const learnt = moves.length > 0 ? learntBy(dex, species) : [];
  return moves
    .filter((move) => learnt.length > 0 && !learnt.some((each) => each.move === move))
    .map((move) => goRemarks.unlearntGoMove({ name: species.name, move: move.name }));
}

export function paceOf(context: Context, monster: Monster, move: GoMoveRecord, use: GoMoveUse): GoPace {
  const figures = coreMove(move, use);
  const mark = learntBy(context.dex, monster.species).find((each) => each.move === move)?.mark;
  const fast = move.isFast ? undefined : setOf(context, monster, use)?.[0];
  return {
    isFast: move.isFast,
    energy: figures.energy,
    turns: figures.turns,
    ...(mark && { mark }),
    ...(fast && { fastMove: fast.name, counts: [...context.core.moveCounts(coreMove(fast, use), figures)] }),
  };
}

export function bestMovesCall(context: Context): LightGoRules["bestMoves"] {
  const schema = is.record({
    for: is.orElse(is.oneOf(["trainer", "raid"]), "trainer"),
    foe: is.optional(context.monster),
    elite: is.orElse(is.flag, true),
    top: is.orElse(is.whole(1, 10_000), 10),
  });
  return (monster, options = {}): GoMoveset[] => {
    const { for: use, ...search } = is.parse(schema, options);
    const sets = rankedSets(context, is.parse(context.monster, monster), { use, ...search });
    return sets.map(({ moves, score }) => ({
      moves: moves.map(({ slug }) => slug),
      score,
      shareOfBest: score / (sets[0]?.score ?? score),
    }));
  };
}
