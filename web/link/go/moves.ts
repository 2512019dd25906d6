import type { GoMoveRecord, GoMoveUse } from "../../lib/go/move-types.js";
import type { GoMonster, LightGoRules } from "../../lib/go/types.js";

/** The moves that a valid monster names, or else its best set. Empty if the data has none for it. */
export function movesInUse(rules: LightGoRules, monster: GoMonster, use: GoMoveUse): GoMoveRecord[] {
  const names = monster.moves ?? rules.bestMoves(monster, { for: use, top: 1 })[0]?.moves ?? [];
  return names.flatMap((name) => rules.dex.moves.find(name) ?? []);
}
