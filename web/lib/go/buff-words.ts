import { formatChance, formatSigned } from "../format.js";
import type { GoMoveRecord, GoStageChange } from "./move-types.js";

const changesOf = (whose: string, { attack, defense }: GoStageChange = {}): (string | false)[] => [
  attack !== undefined && `${whose} Attack ${formatSigned(attack)}`,
  defense !== undefined && `${whose} Defense ${formatSigned(defense)}`,
];

/** "30% chance: foe’s Defense −1"; empty for a move that changes no stage. */
export function formatBuffs({ trainer: { buffs } }: GoMoveRecord): string {
  if (!buffs) return "";
  const changes = [...changesOf("own", buffs.self), ...changesOf("foe’s", buffs.foe)].filter(Boolean).join(", ");
  return buffs.chance < 1 ? `${formatChance(buffs.chance)} chance: ${changes}` : changes;
}
