import { noted } from "../../remarks.js";
import type { GameRules } from "../game/types.js";
import { checkSides, comparisonOf } from "./comparison.js";
import { fightStudy } from "./fights.js";
import { figureDiff } from "./figures.js";
import { matchupStudy } from "./matchups.js";
import { diffRemarks } from "./remarks.js";
import type { Diff, DiffInput, FigureDiff } from "./types.js";

/** A trainer's fight takes about as long as this many meetings of species, which keeps the forecast even. */
const stepsPerFight = 20;
const stepsPerYield = 100;

/** Which figures changed. It solves no fight. */
export function diffFigures(before: GameRules, after: GameRules): FigureDiff {
  checkSides(before, after);
  return figureDiff(before, after);
}

/** The figures at once, then what they did to trainers and matchups. Each value is whole so far; the last is final. */
export function* diffSteps(before: GameRules, after: GameRules, input: DiffInput = {}): Generator<Diff> {
  const comparison = comparisonOf(before, after, input);
  const { level } = comparison;
  const figures = figureDiff(before, after);
  const [matchups, fights] = [matchupStudy(comparison), fightStudy(comparison)];
  const total = matchups.total + fights.total * stepsPerFight;
  const method = [matchups.total > 0 && diffRemarks.matchupMethod({ level }), ...fights.remarks];
  const notes = noted(total > 0 && diffRemarks.sameRules(), ...method, ...figures.remarks);
  let done = 0;
  const result = (): Diff => ({
    ...figures,
    level,
    matchups: matchups.result(),
    fights: fights.result(),
    ...notes,
    done,
    total,
  });

  yield result();
  for (const [study, size] of [[fights, stepsPerFight] as const, [matchups, 1] as const])
    for (const _ of study.steps()) {
      done += size;
      if (done % stepsPerYield === 0 || done === total) yield result();
    }
}

export function diff(before: GameRules, after: GameRules, input: DiffInput = {}): Diff {
  let last!: Diff;
  for (last of diffSteps(before, after, input));
  return last;
}
