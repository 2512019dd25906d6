import { renamingFields } from "../../lib/input-error.js";
import { type CaptureInput, type Daytime, daytimes } from "../../lib/tuxemon/game/capture.js";
import type { GameMonster, LightGameRules } from "../../lib/tuxemon/game/types.js";
import type { BattleTopic } from "../battle.js";
import type { Scenario } from "../scenario.js";

/** The throw that a link describes: `a` throws at `b`. */
export const throwIn = (scenario: Scenario, thrower: GameMonster, target: GameMonster): CaptureInput => ({
  target,
  thrower,
  ball: scenario.ball,
  daytime: scenario.daytime as Daytime,
});

export const capture: BattleTopic<LightGameRules, GameMonster> = {
  keys: { ball: "text", daytime: daytimes },
  defaults: { ball: "tuxeball", daytime: "day" },
  check: (scenario, rules, a, b) =>
    renamingFields(
      (field) => field.replace(/^target(\.species)?/, "b"),
      () => rules.capture(throwIn(scenario, a, b)),
    ),
};
