import { type Noted, noted, phrasebook, type Remark } from "../../remarks.js";
import type { Attack, Monster } from "../input.js";
import { trainingIn } from "../vocabulary.js";
import { abilityOf } from "../words/title.js";
import type { Figures, Working } from "../words/working.js";
import { isOverflow } from "./working.js";

type OfName = { name: string };

/** A code that starts with `bug` marks a fault of the games, which is kept on purpose. */
const notes = phrasebook({
  bugMiss: () => "Game bug: even a move of 100% accuracy misses 1 time in 256. The odds count it.",
  bugFocusEnergy: () => "Game bug: Focus Energy quarters the chance of a critical hit.",
  bugGhostOnPsychic: () => "Game bug: Ghost moves do nothing to Psychic types.",
  bugRoundsToNothing: () => "Game bug: a weak hit that both types resist rounds to 0, and deals nothing.",
  bugOverflow: () => "Game bug: a stat of 1024 or more wraps round to a small one.",
  bugSeedAndToxic: () => "Game bug: Leech Seed shares bad poison’s count, so both grow twice as fast.",
  bugPresent: () =>
    "Game bug: Present reads types in place of level and Defense. It is taken at a power of 40 unless you give one.",
  bugDragonItems: () => "Game bug: Dragon Scale boosts Dragon moves, and Dragon Fang does nothing.",
  bugFireFang: () => "Game bug: Fire Fang passes Wonder Guard.",
  oneSpecial: ({ name }: OfName) => `${name}’s Sp. Def takes the IV and EVs of its Sp. Atk; those given are not used.`,
  oneSpecialStage: ({ name }: OfName) => `Special is one stat, so ${name}’s Sp. Atk stage counts for both.`,
  bestHiddenPower: ({ name }: OfName) => `${name} is taken at 70 power; plain Hidden Power goes by the IVs.`,
  plainBeatUp: () => "Beat Up counts as one plain hit; a hit for each of the party, by base stats, is not modelled.",
  sharesType: ({ name }: OfName) => `${name} cannot give its status to a target of its own type.`,
  wrapsOnce: ({ name }: OfName) => `${name} counts as one hit a use; its hold of 2 to 5 turns is not modelled.`,
  shortestBinding: () => "Binding is taken to last 2 turns, its shortest.",
  sashOnce: () => "Focus Sash stops one hit here, as from generation 5; in generation 4 it stops all of that use.",
});

type Candidates = Parameters<typeof noted>;

export function monsterNotes(generation: number, { species: { name }, ivs, evs, stages, hasDvs }: Monster): Remark[] {
  const differs = (table: { spa: number; spd: number } | undefined, usual: number): boolean =>
    table !== undefined && table.spd !== usual && table.spd !== table.spa;
  return noted(
    hasDvs && (differs(ivs, 31) || differs(evs, trainingIn({ loadedAs: 1 }).usual)) && notes.oneSpecial({ name }),
    generation === 1 && stages?.spa !== 0 && differs(stages, 0) && notes.oneSpecialStage({ name }),
  ).remarks;
}

function firstGenerationNotes({ defender, move, field, assume }: Attack, working: Working, { max }: Figures) {
  const lands = working.stoppedBy === "none";
  const givesStatus = move.effects.some(({ secondary, status }) => secondary && status && status !== "poison");
  const isSeeded = field?.defenderSide?.leechSeed;
  return [
    lands && givesStatus && defender.species.types.includes(move.type) && notes.sharesType({ name: move.name }),
    lands && move.accuracy === 1 && assume?.hit === undefined && notes.bugMiss(),
    field?.attackerSide?.focusEnergy && notes.bugFocusEnergy(),
    working.stoppedBy === "type" &&
      move.type === "ghost" &&
      defender.species.types.includes("psychic") &&
      notes.bugGhostOnPsychic(),
    lands && working.power > 0 && max === 0 && notes.bugRoundsToNothing(),
    isSeeded && defender.status === "bad-poison" && notes.bugSeedAndToxic(),
    move.flags.includes("binds") && notes.wrapsOnce({ name: move.name }),
  ] satisfies Candidates;
}

/** The notes of every generation, less those that do not hold in this one, and with its own. */
export function attackNotes(
  generation: number,
  shared: Noted,
  attack: Attack,
  working: Working,
  figures: Figures,
): Noted {
  const { attacker, defender, move } = attack;
  const isPresent = generation === 2 && move.rule === "present";
  const isReplaced = ({ code }: Remark): boolean => code === "bindingTurns" || (isPresent && code === "unknownPower");
  const holdsDragonItem = /^Dragon (Fang|Scale)$/.test(attacker.item?.name ?? "");
  return noted(
    ...(generation === 1 ? firstGenerationNotes(attack, working, figures) : []),
    working.factors.some(isOverflow) && notes.bugOverflow(),
    isPresent && notes.bugPresent(),
    generation === 2 && holdsDragonItem && move.type === "dragon" && notes.bugDragonItems(),
    move.rule === "firefang" && abilityOf(defender) === "Wonder Guard" && notes.bugFireFang(),
    move.name.startsWith("Hidden Power ") && notes.bestHiddenPower({ name: move.name }),
    move.rule === "beatup" && notes.plainBeatUp(),
    move.hits !== 1 && defender.item?.name === "Focus Sash" && notes.sashOnce(),
    ...monsterNotes(generation, attacker),
    ...monsterNotes(generation, defender),
    ...shared.remarks.filter((remark) => !isReplaced(remark)),
    generation > 1 && shared.remarks.some(({ code }) => code === "bindingTurns") && notes.shortestBinding(),
  );
}
