import type { Remark } from "../../remarks.js";
import { leastEffort } from "../../verdict.js";
import { winRange } from "../../win-chance.js";
import { typicalIv } from "../game/fight/challenge-input.js";
import { everyStat } from "../game/fight/side.js";
import type { GameMonster, GameRules } from "../game/types.js";
import { mean } from "../lab/tallies.js";
import type { TrainerFight } from "../world/types.js";
import { canonical } from "./canonical.js";
import type { Comparison, Study } from "./comparison.js";
import { effectOf, middleOf } from "./effect.js";
import { subjectOf } from "./figures.js";
import type { Fighter } from "./reach.js";
import { diffRemarks } from "./remarks.js";
import type { ChanceSpan, FightChanges, FightShift } from "./types.js";

/** What the changes did to trainers: one reference party fights each, in the same way before and after. */

/** At full effort, the fights of one side share this many duels' full budgets. */
const budgets = 50;
const mostMoves = 4;
const ivs = everyStat(typicalIv);

function foesOf(rules: GameRules, { party }: TrainerFight): GameMonster[] {
  return party.map(({ species, level, extraMoves = [] }) => {
    if (extraMoves.length === 0) return { species, level, ivs };
    const extras = extraMoves.map((slug) => rules.dex.moves.nameOf(slug));
    return { species, level, ivs, moves: [...new Set([...rules.profile({ species, level }).moves, ...extras])] };
  });
}

const fitsDuel = (rules: GameRules, fight: TrainerFight): boolean =>
  fight.format === "single" && foesOf(rules, fight).every(({ moves = [] }) => moves.length <= mostMoves);

const lineupOf = ({ party, indoors = false }: TrainerFight): string =>
  canonical([indoors, party.map(({ species, level, extraMoves = [] }) => [species, level, extraMoves])]);

export function fightStudy(comparison: Comparison): Study<FightChanges> & { remarks: (Remark | false)[] } {
  const { before, after, party, seed, reaches } = comparison;
  const old = new Map(
    before.dex.trainers.all.flatMap((fight) => [...(fight.variants ?? []), fight]).map((fight) => [fight.slug, fight]),
  );
  const shared = (party.length > 0 ? after.dex.trainers.all : []).flatMap((later) => {
    const earlier = old.get(later.slug);
    if (!earlier) return [];
    const level = Math.round(mean(earlier.party.map((member) => member.level)));
    const own = party.slice(0, earlier.party.length).map(({ slug }): Fighter => ({ species: slug, level }));
    return { earlier, later, level, own };
  });
  const reached = shared.filter(
    ({ earlier, later, own }) => lineupOf(earlier) !== lineupOf(later) || [...own, ...later.party].some(reaches),
  );
  const fought = reached.filter(({ earlier, later }) => fitsDuel(before, earlier) && fitsDuel(after, later));
  const effort = Math.min(1, Math.max(leastEffort, (comparison.effort * budgets) / fought.length));

  function chanceOf(rules: GameRules, own: Fighter[], fight: TrainerFight): ChanceSpan {
    const a = own.map(({ species, level }) => ({ species, level, ivs }));
    const terms = { field: { indoors: fight.indoors ?? false }, policy: { a: "strongest", b: "random" } } as const;
    const [least, most] = winRange(rules.duel({ a, b: foesOf(rules, fight), ...terms, effort, seed }));
    return { least, most };
  }

  const shifts: FightShift[] = [];
  const leftOut = reached.flatMap((each) => (fought.includes(each) ? [] : each.later.name));
  const changed = party.filter(({ slug }) =>
    fought.some(({ own }) => own.some((each) => each.species === slug && reaches(each))),
  );
  return {
    total: fought.length,
    remarks: [
      fought.length > 0 && diffRemarks.fightMethod({ party: party.map(({ name }) => name), ivs: typicalIv }),
      changed.length > 0 && diffRemarks.partyChanged({ names: changed.map(({ name }) => name) }),
      leftOut.length > 0 && diffRemarks.fightsLeftOut({ names: leftOut }),
    ],
    *steps() {
      for (const { earlier, later, level, own } of fought) {
        const [was, is] = [chanceOf(before, own, earlier), chanceOf(after, own, later)];
        const effect = effectOf({ least: is.least - was.most, most: is.most - was.least });
        const who = { trainer: subjectOf("trainer", later), place: subjectOf("place", later.place) };
        shifts.push({ ...who, members: own.length, level, before: was, after: is, effect });
        yield;
      }
    },
    result() {
      const change = (shift: FightShift): number => middleOf(shift.after) - middleOf(shift.before);
      return {
        party: party.map((species) => subjectOf("species", species)),
        shared: shared.length,
        shifts: [...shifts].sort((first, second) => change(first) - change(second)),
      };
    },
  };
}
