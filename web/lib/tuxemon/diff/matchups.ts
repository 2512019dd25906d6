import { isFavoured } from "../../win-chance.js";
import type { SpeciesRecord } from "../dataset.js";
import { wilson } from "../lab/interval.js";
import { arenaOf, opponentsOf, reversed, ringOf, type Score } from "../lab/pairs.js";
import type { LabRules } from "../lab/types.js";
import type { Comparison, Study } from "./comparison.js";
import { effectOf, middleOf } from "./effect.js";
import { subjectOf } from "./figures.js";
import type { ChanceSpan, MatchupChanges, Newcomer, Reversal, SpeciesShift } from "./types.js";

/** What the changes did to duels between species: each meets the same opponents before and after. */

/** Meetings at full effort, which is enough for all of the game's species to meet each other. */
const mostMeetings = 200_000;
/** A few stalling duels would take most of the time. What this leaves unresolved widens the ranges. */
const duelEffort = 0.01;
const reversalsKept = 20;

type Scores = [before: Score, after: Score];

/** One species' sums over the opponents that it has met. */
interface Tally {
  species: SpeciesRecord;
  isNew: boolean;
  opponents: Iterator<SpeciesRecord, undefined>;
  /** How many there are to meet. */
  field: number;
  met: number;
  before: number;
  after: number;
  gains: number;
  losses: number;
  doubt: number;
}

const spanOf = ({ wins, doubt }: Score): ChanceSpan => ({
  least: Math.max(0, wins - doubt),
  most: Math.min(1, wins + doubt),
});

/** For the mean over the whole field, of a figure from 0 to 1. With every opponent met, it is exact. */
const intervalOf = (sum: number, { met, field }: Tally): ChanceSpan => wilson(sum / met, (1 - met / field) / met);

/** Gains and losses are bounded apart. The differences' own scatter would call a run of zeros certain. */
function shiftOf(tally: Tally): SpeciesShift {
  const { species, met, before, after } = tally;
  const [gains, losses, doubt] = [intervalOf(tally.gains, tally), intervalOf(tally.losses, tally), tally.doubt / met];
  const least = Math.max(-1, gains.least - losses.most - doubt);
  const most = Math.min(1, gains.most - losses.least + doubt);
  const means = { opponents: met, before: before / met, after: after / met };
  return { species: subjectOf("species", species), ...means, least, most, effect: effectOf({ least, most }) };
}

function newcomerOf(tally: Tally): Newcomer {
  const [{ least, most }, doubt] = [intervalOf(tally.after, tally), tally.doubt / tally.met];
  const range = { least: Math.max(0, least - doubt), most: Math.min(1, most + doubt) };
  return { species: subjectOf("species", tally.species), opponents: tally.met, ...range };
}

function reversalOf(winner: SpeciesRecord, loser: SpeciesRecord, scores: Scores): Reversal[] {
  const [before, after] = [spanOf(scores[0]), spanOf(scores[1])];
  if (!isFavoured([1 - before.most, 1 - before.least]) || !isFavoured([after.least, after.most])) return [];
  return [{ winner: subjectOf("species", winner), loser: subjectOf("species", loser), before, after }];
}

export function matchupStudy({ before, after, level, effort, seed, reaches }: Comparison): Study<MatchupChanges> {
  const seeded = (rules: LabRules): LabRules => ({
    dex: rules.dex,
    duelSweep: (input) => rules.duelSweep({ ...input, seed, effort: duelEffort }),
  });
  const terms = { level, policy: "strongest", foePolicy: "strongest" } as const;
  const [earlier, later] = [arenaOf(seeded(before), terms), arenaOf(seeded(after), terms)];
  const oldSlugs = new Set(before.dex.species.all.map(({ slug }) => slug));
  const ring = ringOf(after.dex.species.all.filter(({ slug }) => oldSlugs.has(slug)));

  function tallyOf(species: SpeciesRecord, isNew: boolean, opponents: Tally["opponents"]): Tally {
    const sums = { met: 0, before: 0, after: 0, gains: 0, losses: 0, doubt: 0 };
    return { species, isNew, opponents, field: isNew ? ring.length : ring.length - 1, ...sums };
  }
  const tallies = [
    ...ring.flatMap((each, seat) =>
      reaches({ species: each.slug, level }) ? tallyOf(each, false, opponentsOf(ring, seat)) : [],
    ),
    ...after.dex.species.all.flatMap((each) => (oldSlugs.has(each.slug) ? [] : tallyOf(each, true, ring.values()))),
  ];
  const rounds = Math.max(1, Math.floor((effort * mostMeetings) / tallies.length));

  /** A duel waits here for the other species' turn to count it. */
  const waiting = new Map<string, Scores>();
  const reversals: Reversal[] = [];
  let pairs = 0;
  function scoresOf(own: SpeciesRecord, foe: SpeciesRecord): Scores {
    const known = waiting.get(`${own.slug} ${foe.slug}`);
    if (known) {
      waiting.delete(`${own.slug} ${foe.slug}`);
      return known;
    }
    const scores: Scores = [earlier.duel(own, foe), later.duel(own, foe)];
    const theirs: Scores = [reversed(scores[0]), reversed(scores[1])];
    waiting.set(`${foe.slug} ${own.slug}`, theirs);
    reversals.push(...reversalOf(own, foe, scores), ...reversalOf(foe, own, theirs));
    pairs++;
    return scores;
  }

  function meet(tally: Tally, foe: SpeciesRecord): void {
    const [was, is] = tally.isNew
      ? [{ wins: 0, doubt: 0 }, later.duel(tally.species, foe)]
      : scoresOf(tally.species, foe);
    tally.met++;
    tally.before += was.wins;
    tally.after += is.wins;
    tally.gains += Math.max(0, is.wins - was.wins);
    tally.losses += Math.max(0, was.wins - is.wins);
    tally.doubt += was.doubt + is.doubt;
  }

  return {
    total: tallies.reduce((sum, { field }) => sum + Math.min(rounds, field), 0),
    *steps() {
      for (let round = 0; round < Math.min(rounds, ring.length); round++)
        for (const tally of tallies) {
          const foe = tally.opponents.next().value;
          if (foe) yield meet(tally, foe);
        }
    },
    result() {
      const begun = tallies.filter(({ met }) => met > 0);
      const swing = (each: Reversal): number => each.after.least - each.before.most;
      return {
        roster: ring.length,
        shifts: begun
          .flatMap((tally) => (tally.isNew ? [] : shiftOf(tally)))
          .sort((first, second) => second.after - second.before - (first.after - first.before)),
        newcomers: begun
          .flatMap((tally) => (tally.isNew ? newcomerOf(tally) : []))
          .sort((first, second) => middleOf(second) - middleOf(first)),
        pairs,
        reversed: reversals.length,
        reversals: reversals.sort((first, second) => swing(second) - swing(first)).slice(0, reversalsKept),
      };
    },
  };
}
