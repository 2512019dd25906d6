import type { Course, DuelReport, Opening } from "#core/go";
import { unwrap } from "../core.js";
import { noted, type Remark } from "../remarks.js";
import { notesOnBounds } from "../verdict.js";
import { isSettled } from "../win-chance.js";
import type { WholeCore } from "./core.js";
import { type Bout, boutReader, type Side } from "./duel-input.js";
import { duelRemarks } from "./duel-notes.js";
import type { GoAdvice, GoDuelCalls, GoDuelChances, GoDuelResult } from "./duel-types.js";
import { choiceOf, duelText, planOf, timelineOf } from "./duel-words.js";
import type { Context } from "./input.js";
import { moveNotes } from "./moves.js";
import { goRemarks, monsterNotes } from "./notes.js";
import type { GoDuelInput } from "./types.js";

/** The battle's timer, without the time that charged moves take. */
const turnsOnTimer = 540;

const chancesOf = ({ odds, gap, ratings: [rating = 0, foeRating = 0] }: Course): GoDuelChances => ({
  ...odds,
  turns: [...odds.turns],
  gap,
  rating,
  foeRating,
});

function adviceOf(side: Side, openings: readonly Opening[] = [], sign: 1 | -1): GoAdvice[] {
  const worth = ({ win, draw }: GoAdvice): number => sign * (win + draw / 2);
  return openings
    .map(({ move, share, course }) => {
      const { win, draw, unresolved, gap, rating } = chancesOf(course);
      return { ...choiceOf(side, move), share, win, draw, unresolved, gap, rating };
    })
    .sort((x, y) => y.share - x.share || worth(y) - worth(x) || sign * (y.rating - x.rating));
}

const formNotes = {
  aegislash: duelRemarks.aegislashForms,
  morpeko: duelRemarks.morpekoForms,
  mimikyu: duelRemarks.mimikyuDisguise,
  cramorant: duelRemarks.cramorantGulp,
};

function sideNotes(context: Context, { monster, moves, duelist }: Side, cpCap?: number): (Remark | false)[] {
  const { name, slug, isMega } = monster.species;
  const { cp } = unwrap(context.core.stats(duelist.individual));
  return [
    ...monsterNotes(monster),
    ...moveNotes(context, monster),
    duelist.changer !== "none" && formNotes[duelist.changer](),
    slug === "aegislash-blade" && duelRemarks.aegislashStartsAsShield(),
    slug.startsWith("minior") && duelRemarks.miniorForms(),
    isMega && moves.length > 3 && duelRemarks.megaThirdMove({ name }),
    cpCap !== undefined && cp > cpCap && duelRemarks.overDuelCap({ name, cp, cpCap }),
  ];
}

const ruleNotes = ({ doubts, course, isRatingProved }: DuelReport): (Remark | false)[] => [
  doubts.chargedBeforeFast && duelRemarks.chargedBeforeFast(),
  doubts.lostFastMove && duelRemarks.lostFastMove(),
  doubts.shieldedMoveIsSeen && duelRemarks.shieldedMoveSeen(),
  doubts.shieldDamage && goRemarks.shieldDamage(),
  doubts.priorityTie && duelRemarks.priorityTie(),
  doubts.standoff && duelRemarks.standoff(),
  course.odds.turns.length > turnsOnTimer && duelRemarks.longDuel(),
  !isRatingProved && duelRemarks.ratingUnproved(),
];

/** Fewer shields make a smaller search. */
const shieldPairs = [0, 1, 2].flatMap((a) => [0, 1, 2].map((b) => ({ a, b }))).sort((x, y) => x.a + x.b - (y.a + y.b));

export function duelCalls(context: Context & { core: WholeCore }): GoDuelCalls<GoDuelInput> {
  const read = boutReader(context);

  function resultOf({ sides, cpCap, effort }: Bout): GoDuelResult {
    const [a, b] = sides;
    const report = unwrap(context.core.duel({ sides: [a.duelist, b.duelist], cpCap, effort }));
    const chances = chancesOf(report.course);
    const slugs = ({ moves }: Side): string[] => moves.map(({ slug }) => slug);
    return {
      ...chances,
      text: duelText(sides, chances),
      advice: adviceOf(a, report.openings[0], 1),
      foeAdvice: adviceOf(b, report.openings[1], -1),
      timeline: timelineOf(sides, report.timeline),
      lineChance: report.lineChance,
      plan: planOf(sides, 0, report.timeline),
      foePlan: planOf(sides, 1, report.timeline),
      moves: { a: slugs(a), b: slugs(b) },
      isFinal: effort === 1 || (isSettled(chances) && report.isRatingProved),
      ...noted(
        ...notesOnBounds(chances),
        ...sides.flatMap((side) => sideNotes(context, side, cpCap)),
        ...ruleNotes(report),
      ),
    };
  }

  function* cellsOf(bout: Bout) {
    const holding = (side: Side, shields: number): Side => ({ ...side, duelist: { ...side.duelist, shields } });
    for (const { a, b } of shieldPairs) {
      yield {
        ...resultOf({ ...bout, sides: [holding(bout.sides[0], a), holding(bout.sides[1], b)] }),
        shields: { a, b },
      };
    }
  }

  return { duel: (input) => resultOf(read(input)), shieldTable: (input) => cellsOf(read(input)) };
}
