import { renamingFields } from "../../input-error.js";
import type { ViewLink } from "../../link/battle.js";
import type { Scenario } from "../../link/scenario.js";
import { type CaptureInput, type Daytime, daytimes } from "./capture.js";
import type { GameMonster, GameRules } from "./types.js";

/** The throw that a link describes: `a` throws at `b`. */
export const throwIn = (scenario: Scenario, thrower: GameMonster, target: GameMonster): CaptureInput => ({
  target,
  thrower,
  ball: scenario.ball,
  daytime: scenario.daytime as Daytime,
});

export const captureLink: ViewLink<GameRules, GameMonster> = {
  keys: { ball: "text", daytime: daytimes },
  defaults: { ball: "tuxeball", daytime: "day" },
  checks: [
    (scenario, rules, a, b) =>
      renamingFields(
        (field) => field.replace(/^target(\.species)?/, "b"),
        () => rules.capture(throwIn(scenario, a, b)),
      ),
  ],
};
