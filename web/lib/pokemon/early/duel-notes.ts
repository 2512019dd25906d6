import { listOf } from "../../names.js";
import { noted, phrasebook, type Remark } from "../../remarks.js";
import type { Monster } from "../input.js";
import { ruleOf } from "../packed-dex.js";
import type { PokemonMoveRecord } from "../records.js";
import { abilityOf } from "../words/title.js";
import { monsterNotes } from "./notes.js";

/**
 * The moves, abilities and items that a duel plays by generation 5's rules, under the generations in which their own
 * differ. A test holds this against all that the simulator writes otherwise for those generations.
 */
const borrowedIn = {
  1234: `bide conversion counter disable highjumpkick jumpkick metronome mimic mirrormove outrage petaldance substitute
    thrash`,
  234: `beatup conversion2 curse encore futuresight healbell kingsrock mirrorcoat moonlight morningsun protect detect
    endure sketch sleeptalk spite synthesis`,
  34: `aromatherapy assist camouflage cutecharm doomdesire enigmaberry focuspunch imprison magiccoat mentalherb mudsport
    naturepower snatch stench stickyhold swallow synchronize taunt trace uproar watersport wish`,
  12: "dig fly mist psywave twineedle",
  23: "glare quickclaw",
  1: "bind clamp firespin haze minimize rage recover rest softboiled wrap",
  2: "bellydrum foresight lockon mindreader nightmare swagger thief triattack",
  3: "brickbreak lansatberry starfberry stockpile truant",
  4: `acupressure angerpoint copycat custapberry embargo feint fling focussash healblock healingwish leafguard lunardance
    magnetrise mefirst micleberry razorfang stall`,
};

export const isBorrowed = (generation: number, name: string): boolean =>
  Object.entries(borrowedIn).some(
    ([generations, names]) => generations.includes(`${generation}`) && names.split(/\s+/).includes(ruleOf(name)),
  );

const notes = phrasebook({
  borrowedRules: ({ names, generation }: { names: readonly string[]; generation: number }) =>
    `Played by generation 5’s rules, from which generation ${generation}’s differ: ${listOf(names, "and")}.`,
  borrowedEnding: () => "If both fall to one move, generation 5’s rule picks the winner, where these games had a draw.",
  borrowedTiming: () =>
    "Poison, a burn and Leech Seed hurt at the end of the turn, as in later games, and not right after the move.",
  borrowedOrder: () => "The end of a turn goes effect by effect, as in generation 5, and not monster by monster.",
  bugsLeftOut: () =>
    "Three game bugs are left out: a change of stage that undoes or repeats the cut from paralysis or a burn, sleep" +
    " that cannot miss a recharging target, and bad poison’s count outlasting Rest.",
});

export function duelNotes(
  generation: number,
  shared: Remark[],
  sides: readonly { monster: Monster; moves: PokemonMoveRecord[] }[],
): Remark[] {
  const saidAlready = shared.flatMap(({ figures }) => figures.names ?? []);
  const inPlay = sides.flatMap(({ monster, moves }) => [
    abilityOf(monster),
    monster.item?.name ?? "",
    ...moves.map(({ name }) => name),
  ]);
  const names = [...new Set(inPlay)].filter((name) => isBorrowed(generation, name) && !saidAlready.includes(name));
  return noted(
    names.length > 0 && notes.borrowedRules({ names, generation }),
    ...sides.flatMap(({ monster }) => monsterNotes(generation, monster)),
    ...shared,
    generation <= 2 ? notes.borrowedTiming() : notes.borrowedOrder(),
    notes.borrowedEnding(),
    generation === 1 && notes.bugsLeftOut(),
  ).remarks;
}
