import type { CaptureOdds, Throw } from "#core/tuxemon";
import { unwrap } from "../../core.js";
import { type Noted, noted, phrasebook } from "../../remarks.js";
import * as is from "../../schema.js";
import type { BallRecord } from "../dataset.js";
import type { Context } from "./context.js";
import type { GameMonster } from "./input-types.js";
import type { Monster } from "./monster-input.js";

export type Daytime = "day" | "night";
export const daytimes: readonly Daytime[] = ["day", "night"];

export interface CaptureInput {
  target: GameMonster;
  /** The plain Tuxeball if absent. */
  ball?: string;
  /** The thrower's active monster, whose types the Xero and Omni balls compare with the target's. */
  thrower?: GameMonster;
  /** Day if absent. */
  daytime?: Daytime;
}

export interface CaptureChance {
  chance: number;
  /** Null if the chance is 0. */
  expectedThrows: number | null;
}

export interface CaptureFactors {
  catchRate: number;
  resistance: [lower: number, upper: number];
  status: number;
  /** The Gambler's is the mean of its draw. */
  ball: number;
  /** What each shake's roll of 0 to 65536 must not pass, before the resistance scales it. */
  shakeLimit: number;
}

export interface Capture extends Noted {
  ball: string;
  /** Null, like the next two, for a ball that is not modelled. */
  chance: number | null;
  expectedThrows: number | null;
  factors: CaptureFactors | null;
}

export interface CaptureCalls {
  capture(input: CaptureInput): Capture;
  /** The odds at each HP from 1 to the target's maximum; empty for a ball that is not modelled. */
  captureByHp(input: CaptureInput): CaptureChance[];
  /** Every ball, the best first. */
  captureByBall(input: Omit<CaptureInput, "ball">): Capture[];
}

interface Scene {
  target: Monster;
  thrower?: Monster;
  daytime: Daytime;
}

const typesOf = ({ currentTypes, species }: Monster): string[] =>
  currentTypes.length > 0 ? currentTypes : species.types;

function matches({ target, thrower, daytime }: Scene, { favours }: BallRecord): boolean {
  if (!favours) return thrower !== undefined && typesOf(thrower).join() === typesOf(target).join();
  const [trait, value] = favours;
  return trait === "type" ? typesOf(target).includes(value) : value === (trait === "time" ? daytime : target.gender);
}

/** Undefined for a ball that is not modelled. */
export function throwOf(scene: Scene, ball: BallRecord): Throw | undefined {
  if (ball.rule === "park") return undefined;
  const { core, species, status } = scene.target;
  const favouring = ball.favours?.[0] === "gender" ? "gender" : "favouring";
  return {
    target: core,
    catchRate: species.catchRate,
    lowerResistance: species.catchResistance[0],
    upperResistance: species.catchResistance[1],
    hasBadStatus: status?.category === "negative",
    rule: ball.rule ?? (ball.favours ? favouring : "fixed"),
    modifier: ball.modifier ?? 1,
    matches: matches(scene, ball),
  };
}

const captureNotes = phrasebook({
  dividesByZero: () => "The game divides by zero on this throw; it is shown as no chance.",
  crusherBall: () => "As in the game, this ball is ×0.01 without a bad status.",
  gamblerBall: () => "This ball draws a factor from 0 to 2 on each throw; the chance is the mean.",
  noGender: () => "The target has no gender set, so it counts as not matching.",
  noThrower: () => "No thrower is given, so its types count as different.",
  parkBall: ({ name }: { name: string }) => `The ${name} follows the park’s own rules, which are not modelled.`,
});

function notesOn({ target, thrower }: Scene, { rule, hasBadStatus }: Throw, odds: CaptureOdds) {
  const comparesTypes = rule === "xero" || rule === "omni";
  return [
    odds.chance === 0 && captureNotes.dividesByZero(),
    rule === "crusher" && !hasBadStatus && captureNotes.crusherBall(),
    rule === "gambler" && captureNotes.gamblerBall(),
    rule === "gender" && !target.gender && captureNotes.noGender(),
    comparesTypes && !thrower && captureNotes.noThrower(),
  ];
}

const chanceOf = ({ chance, expectedThrows }: CaptureOdds): CaptureChance => ({
  chance,
  expectedThrows: chance > 0 ? expectedThrows : null,
});

export function captureCalls({ core, dex, input, revisionNotes }: Context): CaptureCalls {
  const sceneKeys = {
    target: input.monster,
    thrower: is.optional(input.monster),
    daytime: is.orElse(is.oneOf(daytimes), "day"),
  };
  const withAnyBall = is.record(sceneKeys);
  const withOneBall = is.record({ ...sceneKeys, ball: is.orElse(is.entryOf(dex.balls), "tuxeball") });

  function capture(scene: Scene, ball: BallRecord): Capture {
    const attempt = throwOf(scene, ball);
    if (!attempt) {
      const notes = noted(captureNotes.parkBall({ name: ball.name }));
      return { ball: ball.name, chance: null, expectedThrows: null, factors: null, ...notes };
    }
    const odds = unwrap(core.gameCapture(attempt));
    const { catchRate, catchResistance, record } = scene.target.species;
    const { statusFactor, ballFactor, shakeLimit } = odds;
    return {
      ball: ball.name,
      ...chanceOf(odds),
      factors: { catchRate, resistance: [...catchResistance], status: statusFactor, ball: ballFactor, shakeLimit },
      ...noted(...notesOn(scene, attempt, odds), ...revisionNotes(record)),
    };
  }

  return {
    capture(given) {
      const scene = is.parse(withOneBall, given);
      return capture(scene, scene.ball);
    },
    captureByHp(given) {
      const scene = is.parse(withOneBall, given);
      const attempt = throwOf(scene, scene.ball);
      return attempt ? unwrap(core.gameCaptureByHp(attempt)).map(chanceOf) : [];
    },
    captureByBall(given) {
      const scene = is.parse(withAnyBall, given);
      return dex.balls.all.map((ball) => capture(scene, ball)).sort((a, b) => (b.chance ?? -1) - (a.chance ?? -1));
    },
  };
}
