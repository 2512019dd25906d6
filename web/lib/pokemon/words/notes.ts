import type { Context } from "../context.js";
import type { Attack, Monster } from "../input.js";
import { ruleOf } from "../packed-dex.js";
import type { PokemonMoveRecord } from "../records.js";
import type { PokemonDex } from "../types.js";
import { abilityOf } from "./title.js";
import type { Figures, Working } from "./working.js";

/** What a result assumes or leaves out. Lists hold names in lower-case letters. */

export const among = (names: string): ((name: string | undefined) => boolean) => {
  const all = new Set(names.split(/\s+/));
  return (name = "") => all.has(ruleOf(name));
};

const hasUnknownPower = among(
  "beatup bide comeuppance counter magnitude metalburst mirrorcoat painsplit present psywave spitup trumpcard",
);
const goesByFriendship = among("frustration pikapapow return veeveevolley");
const hasCondition = among("assurance avalanche lashout stompingtantrum");
const growsOtherwise = among("iceball rollout");
const goesByOrder = among("boltbeak payback");
const mayFail = among("belch burnup doubleshock fakeout focuspunch lastresort shelltrap snore suckerpunch upperhand");
const readsOwnHp = among("endeavor eruption finalgambit flail blaze defeatist overgrow swarm torrent");
const attacksIfSwitched = among(
  "analytic electromorphosis flashfire intrepidsword minus plus slowstart stakeout teraformzero",
);
const isAlwaysOnIn8 = among("dauntlessshield intrepidsword");
const defendsIfSwitched = among("dauntlessshield intimidate teraformzero");
const isParadox = among("protosynthesis quarkdrive");
const setsField = among(
  "deltastream desolateland drizzle drought electricsurge grassysurge hadronengine mistysurge orichalcumpulse primordialsea psychicsurge sandstream snowwarning",
);
const changesForm = among(
  "battlebond gulpmissile hungerswitch iceface imposter powerconstruct schooling shieldsdown stancechange terashift zenmode zerotohero",
);
const actsByChance = among(
  "cursedbody cutecharm effectspore flamebody harvest moody poisonpoint poisontouch shedskin static toxicchain",
);
const isLeftOut = among("angerpoint cudchew enigmaberry spicyspray starfberry");

const present = (sentences: unknown[]): string[] => [...new Set(sentences.filter(Boolean) as string[])];

/** Those that hold whatever it does. */
export function setupNotes({ species, item }: Monster, ability: string): string[] {
  const awaitsForm = item?.isMegaStone && item.keepers?.includes(species.name) && !species.name.includes("-Mega");
  const givesForm = /( Plate| Memory|^Red Orb|^Blue Orb|^Rusted .*)$/.test(item?.name ?? "");
  const lacksForm = givesForm && item?.keepers?.includes(species.name) && !species.name.includes("-");
  return present([
    species.number === 0 && !species.isCustom && `${species.name} is a fan-made species.`,
    awaitsForm && `${item.name} changes nothing by itself; pick the Mega form as the species.`,
    lacksForm && `${item?.name} does not change its holder’s form here; pick the form as the species.`,
    item?.isZCrystal && "Z-Moves are not supported yet.",
    changesForm(ability) && `${ability} does not change its form here; pick the form as the species.`,
  ]);
}

export function monsterNotes({ generation }: PokemonDex, monster: Monster): string[] {
  const { name, learnsetFrom = generation } = monster.species;
  const hasOlderMoves = !monster.moves && learnsetFrom > 0 && learnsetFrom < generation;
  return present([
    ...setupNotes(monster, abilityOf(monster)),
    hasOlderMoves &&
      `${name} is not in generation ${generation}’s games, so its moves are those of generation ${learnsetFrom}.`,
  ]);
}

export function moveNotes({ name, rule, power }: PokemonMoveRecord): string[] {
  return present([
    hasUnknownPower(rule) &&
      power === 0 &&
      `${name}’s damage is not modelled; try a custom move with the power that it has now.`,
    goesByFriendship(rule) && `${name} is taken at its best friendship.`,
    growsOtherwise(rule) && `${name}’s growing power is not modelled.`,
  ]);
}

function abilityNotes({ attacker, defender, field }: Attack, generation: number): unknown[] {
  return [attacker, defender].flatMap((monster) => {
    const ability = abilityOf(monster);
    const bearsOnHit = monster === attacker ? attacksIfSwitched(ability) : defendsIfSwitched(ability);
    const asksSwitch = bearsOnHit && !(generation === 8 && isAlwaysOnIn8(ability));
    return [
      ...setupNotes(monster, ability),
      asksSwitch &&
        monster.abilityOn === undefined &&
        `${ability} counts as not yet set off; switch “ability on” if it has been.`,
      isParadox(ability) && !monster.boostedStat && `${ability} counts as off; set its boosted stat if it is on.`,
      !isParadox(ability) &&
        monster.boostedStat &&
        "A boosted stat needs Protosynthesis or Quark Drive, so it has no effect.",
      setsField(ability) &&
        !field?.weather &&
        !field?.terrain &&
        `${ability}’s weather or terrain counts only if you set it.`,
      actsByChance(ability) && `The odds leave out what ${ability} does by chance.`,
      ...[ability, monster.item?.name].map((name) => isLeftOut(name) && `${name} is not modelled.`),
    ];
  });
}

export function attackNotes(
  { edition: [generation, formula] }: Context,
  attack: Attack,
  working: Working,
  { hp, min }: Figures,
): string[] {
  const { attacker, move, field } = attack;
  const ability = abilityOf(attacker);
  const takesSeveral = min < hp && working.stoppedBy === "none";
  const isSlow =
    move.flags.includes("charge") || move.flags.includes("recharge") || move.flags.includes("cantUseTwice");
  const costsHp = move.recoil || move.drain || attacker.item?.name === "Life Orb";
  return present([
    ...moveNotes(move),
    hasCondition(move.rule) &&
      !field?.attackerSide?.moveCondition &&
      `${move.name} doubles in some cases; switch “move’s condition” on for those.`,
    (goesByOrder(move.rule) || ability === "Analytic") &&
      `By Speed alone, its user moves ${working.movesFirst ? "first" : "last"}.`,
    mayFail(move.rule) && `${move.name} is taken to work every time.`,
    move.rule === "shellsidearm" &&
      "Where Shell Side Arm’s two sides tie, the games pick at random; here it is special.",
    ...abilityNotes(attack, generation),
    takesSeveral &&
      move.effects.some(({ chance, flinch }) => chance < 1 && !flinch) &&
      "The odds leave out effects that come by chance; a duel counts them.",
    takesSeveral && isSlow && "The odds count uses, with one end of turn after each.",
    takesSeveral && move.flags.includes("binds") && "Binding is taken to last 4 turns.",
    takesSeveral &&
      costsHp &&
      (readsOwnHp(move.rule) || readsOwnHp(ability)) &&
      "Its user’s HP is taken to stay as it is.",
    formula === "openmon" &&
      "OpenMon’s guide gives the formula; the stats, stages and modifiers here are generation 9’s.",
  ]);
}
