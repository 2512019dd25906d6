import { formatChance, formatNumber, formatSigned } from "../../../lib/format.js";
import { titleCase } from "../../../lib/names.js";
import { abilityMatchups } from "../../../lib/pokemon/matchups.js";
import type { MoveFlag, PokemonMoveRecord, PokemonStats } from "../../../lib/pokemon/records.js";
import type { LightPokemonRules } from "../../../lib/pokemon/types.js";
import { statNames, stats } from "../../../lib/pokemon/vocabulary.js";

/** What both the Dex and the cards say of an entry. */

const targetNames: Record<PokemonMoveRecord["target"], string> = {
  foe: "One foe",
  foes: "All foes",
  self: "Its user",
  ally: "An ally",
  all: "All",
};

const kinds: MoveFlag[] = ["punch", "bite", "pulse", "sound", "bullet", "slicing", "wind", "powder"];

const yesOrNo = (isSo: boolean): string => (isSo ? "Yes" : "No");
const shareOfDamage = (share?: number): string | undefined => (share ? `${formatChance(share)} of damage` : undefined);

/** Generation 1 has one Special stat. */
export const baseStatsIn = (generation: number, baseStats: PokemonStats): [name: string, value: number][] =>
  stats
    .filter((stat) => generation > 1 || stat !== "spd")
    .map((stat) => [generation === 1 && stat === "spa" ? "Special" : statNames[stat], baseStats[stat]]);

export function moveFacts(move: PokemonMoveRecord, generation: number): Record<string, string | number | undefined> {
  const has = (flag: MoveFlag): boolean => move.flags.includes(flag);
  const since = (first: number, isSo: boolean): string | undefined => (generation < first ? undefined : yesOrNo(isSo));
  const isDamaging = move.category !== "status";
  return {
    Power: move.power || (isDamaging ? "Varies" : "None"),
    Accuracy: move.accuracy === undefined ? "Never misses" : formatChance(move.accuracy),
    PP: `${move.pp}, at most ${move.maxPp}`,
    Priority: move.priority && formatSigned(move.priority),
    Targets: targetNames[move.target],
    Hits: isDamaging ? [move.hits].flat().join(" to ") : undefined,
    "Critical stage": isDamaging ? move.criticalStage && formatSigned(move.criticalStage) : undefined,
    Recoil: shareOfDamage(move.recoil),
    Drain: shareOfDamage(move.drain),
    Kind: kinds.filter(has).map(titleCase).join(", "),
    Contact: since(3, has("contact")),
    Protect: since(2, has("protect")),
    "Magic Coat": since(3, has("magicCoat")),
    Snatch: since(3, has("snatch")),
    "Mirror Move": yesOrNo(has("mirrorMove")),
    // Before generation 5 it went by a list of moves.
    "King’s Rock": since(5, isDamaging && !move.effects.some(({ flinch }) => flinch)),
  };
}

export const abilityFacts = (rules: LightPokemonRules, species: string): [label: string, text: string][] =>
  abilityMatchups(rules, species).map(({ ability, changes }) => {
    const groups = [...new Set(changes.map(({ factor }) => factor))].map((shared) => {
      const names = changes.filter(({ factor }) => factor === shared).map(({ type }) => titleCase(type));
      return `${shared === 0 ? "immune to" : `×${formatNumber(shared, 3)} from`} ${names.join(", ")}`;
    });
    return [`With ${ability}`, groups.join("; ")];
  });
