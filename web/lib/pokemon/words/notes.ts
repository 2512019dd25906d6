import { type Noted, noted, phrasebook } from "../../remarks.js";
import type { Context } from "../context.js";
import type { Attack, Monster } from "../input.js";
import { ruleOf } from "../packed-dex.js";
import type { PokemonMoveRecord } from "../records.js";
import type { PokemonDex } from "../types.js";
import { poweredMoveNotes, powerUpNotes } from "./power-ups.js";
import { abilityOf } from "./title.js";
import type { Figures, Working } from "./working.js";

/** What a result assumes or leaves out. Lists hold names in lower-case letters. */

export function among(names: string): (name: string | undefined) => boolean {
  const all = new Set(names.split(/\s+/));
  // Every attack asks about a few of the dex's names, so each is spelled down only once.
  const answers = new Map<string, boolean>();
  return (name = "") => {
    if (!answers.has(name)) answers.set(name, all.has(ruleOf(name)));
    return answers.get(name) as boolean;
  };
}

const hasUnknownPower = among("bide magnitude present psywave trumpcard");
const needsEarlierTurns = among("counter metalburst mirrorcoat painsplit spitup");
const goesByFriendship = among("frustration return");
const hasCondition = among("assurance avalanche ficklebeam lashout stompingtantrum temperflare");
const growsOtherwise = among("rollout");
const goesByOrder = among("boltbeak payback");
const mayFail = among("belch burnup fakeout focuspunch lastresort shelltrap snore suckerpunch upperhand");
const readsOwnHp = among("endeavor eruption finalgambit flail blaze defeatist overgrow swarm torrent");
const attacksIfSwitched = among(
  "analytic electromorphosis flashfire imposter intrepidsword minus plus slowstart stakeout teraformzero",
);
const isAlwaysOnIn8 = among("dauntlessshield intrepidsword");
const defendsIfSwitched = among("dauntlessshield imposter intimidate teraformzero");
const isParadox = among("protosynthesis quarkdrive");
const setsField = among(
  "deltastream desolateland drizzle drought electricsurge grassysurge hadronengine mistysurge" +
    " orichalcumpulse primordialsea psychicsurge sandstream snowwarning",
);
const changesForm = among("battlebond gulpmissile powerconstruct zerotohero");
const actsByChance = among("cursedbody cutecharm effectspore harvest moody poisonpoint shedskin static");
const strikesByChance = among("poisontouch toxicchain");
const isLeftOut = among("cudchew spicyspray");

const needsDuel = among(`adrenalineorb angerpoint blunderpolicy micleberry mimicry mirrorherb perishbody pickup
  roomservice schooling screencleaner shieldsdown starfberry trace zenmode`);

type OfName = { name: string };

const notes = phrasebook({
  fanMade: ({ name }: OfName) => `${name} is a fan-made species.`,
  megaStoneAlone: ({ name }: OfName) => `${name} changes nothing by itself; pick the Mega form as the species.`,
  formByItem: ({ name }: OfName) => `${name} does not change its holder’s form here; pick the form as the species.`,
  formByAbility: ({ name }: OfName) => `${name} does not change its form here; pick the form as the species.`,
  olderLearnset: ({ name, generation, from }: OfName & { generation: number; from: number }) =>
    `${name} is not in generation ${generation}’s games, so its moves are those of generation ${from}.`,
  unknownPower: ({ name }: OfName) =>
    `${name}’s damage is not modelled; try a custom move with the power that it has now.`,
  partyOfOne: () => "Beat Up hits once here: its user is taken to have no party.",
  onlyInDuel: ({ name }: OfName) => `What ${name} does counts only in a duel.`,
  bestFriendship: ({ name }: OfName) => `${name} is taken at its best friendship.`,
  growingPower: ({ name }: OfName) => `${name}’s growing power is not modelled.`,
  abilityOff: ({ name }: OfName) => `${name} counts as not yet set off; switch “ability on” if it has been.`,
  boostOff: ({ name }: OfName) => `${name} counts as off; set its boosted stat if it is on.`,
  idleBoost: () => "A boosted stat needs Protosynthesis or Quark Drive, so it has no effect.",
  fieldUnset: ({ name }: OfName) => `${name}’s weather or terrain counts only if you set it.`,
  abilityByChance: ({ name }: OfName) => `The odds leave out what ${name} does by chance.`,
  notModelled: ({ name }: OfName) => `${name} is not modelled.`,
  conditionOff: ({ name }: OfName) => `${name} doubles in some cases; switch “move’s condition” on for those.`,
  orderBySpeed: ({ isFirst }: { isFirst: boolean }) => `By Speed alone, its user moves ${isFirst ? "first" : "last"}.`,
  neverFails: ({ name }: OfName) => `${name} is taken to work every time.`,
  shellSideArmTie: () => "Where Shell Side Arm’s two sides tie, the games pick at random; here it is special.",
  effectsByChance: () => "With hitting and critical hits both pinned, the odds leave out effects that come by chance.",
  usesNotTurns: () => "The odds count uses, with one end of turn after each.",
  bindingTurns: () => "Binding is taken to last 4 turns.",
  steadyHp: () => "Its user’s HP is taken to stay as it is.",
  openmonBorrows: () => "OpenMon’s guide gives the formula; the stats, stages and modifiers here are generation 9’s.",
});

type Candidates = Parameters<typeof noted>;

/** Those that hold whatever it does. */
export function setupNotes(monster: Monster, ability: string): Candidates {
  const { species, item } = monster;
  const isKeeper = item?.keepers?.includes(species.name);
  const awaitsForm = isKeeper && item?.isMegaStone && !species.name.includes("-Mega");
  const givesForm = isKeeper && item && /( Plate| Memory|^Red Orb|^Blue Orb|^Rusted .*)$/.test(item.name);
  return [
    species.isFanMade && notes.fanMade({ name: species.name }),
    awaitsForm && notes.megaStoneAlone({ name: item.name }),
    givesForm && !species.name.includes("-") && notes.formByItem({ name: item.name }),
    ...powerUpNotes(monster),
    changesForm(ability) && notes.formByAbility({ name: ability }),
  ];
}

export function monsterNotes({ generation }: PokemonDex, monster: Monster): Noted {
  const { name, learnsetFrom: from = generation } = monster.species;
  const hasOlderMoves = !monster.moves && from > 0 && from < generation;
  return noted(
    ...setupNotes(monster, abilityOf(monster)),
    hasOlderMoves && notes.olderLearnset({ name, generation, from }),
  );
}

export const moveRemarks = ({ name, rule, power }: PokemonMoveRecord, user?: Monster): Candidates => [
  power === 0 && rule === "beatup" && notes.partyOfOne(),
  goesByFriendship(rule) && user?.happiness === undefined && notes.bestFriendship({ name }),
];

const loneRemark = ({ name, rule, power }: PokemonMoveRecord): Candidates[number] =>
  growsOtherwise(rule)
    ? notes.growingPower({ name })
    : power === 0 && (hasUnknownPower(rule) || needsEarlierTurns(rule)) && notes.unknownPower({ name });

export const moveNotes = (move: PokemonMoveRecord): string[] => noted(...moveRemarks(move), loneRemark(move)).notes;

function abilityNotes(monster: Monster, { attacker, field }: Attack, generation: number): Candidates {
  const [name, { item }] = [abilityOf(monster), monster];
  const bearsOnHit = monster === attacker ? attacksIfSwitched(name) : defendsIfSwitched(name);
  const asksSwitch = bearsOnHit && !(generation === 8 && isAlwaysOnIn8(name));
  return [
    ...setupNotes(monster, name),
    asksSwitch && monster.abilityOn === undefined && notes.abilityOff({ name }),
    isParadox(name) ? !monster.boostedStat && notes.boostOff({ name }) : !!monster.boostedStat && notes.idleBoost(),
    setsField(name) && !field?.weather && !field?.terrain && notes.fieldUnset({ name }),
    actsByChance(name) && notes.abilityByChance({ name }),
    needsDuel(name) && notes.onlyInDuel({ name }),
    item && needsDuel(item.name) && notes.onlyInDuel({ name: item.name }),
    isLeftOut(name) && notes.notModelled({ name }),
  ];
}

export function attackNotes(
  { edition: [generation, formula] }: Context,
  attack: Attack,
  working: Working,
  { hp, min }: Figures,
  chosen: PokemonMoveRecord,
): Noted {
  const { attacker, defender, move, field } = attack;
  const { name, rule, flags } = move;
  const ability = abilityOf(attacker);
  const takesSeveral = min < hp && working.stoppedBy === "none";
  const isSlow = flags.includes("charge") || flags.includes("recharge") || flags.includes("cantUseTwice");
  const isLuckless = attack.assume?.hit !== undefined && attack.assume.critical !== undefined;
  const hasChances = move.effects.some(({ chance, flinch }) => chance < 1 && !flinch) || strikesByChance(ability);
  const costsHp = Boolean(move.recoil || move.drain || attacker.item?.name === "Life Orb");
  return noted(
    ...moveRemarks(move, attacker),
    loneRemark(move),
    ...poweredMoveNotes(attack, chosen),
    hasCondition(rule) && !field?.attackerSide?.moveCondition && notes.conditionOff({ name }),
    (goesByOrder(rule) || ability === "Analytic") && notes.orderBySpeed({ isFirst: working.movesFirst }),
    mayFail(rule) && notes.neverFails({ name }),
    rule === "shellsidearm" && notes.shellSideArmTie(),
    ...abilityNotes(attacker, attack, generation),
    ...abilityNotes(defender, attack, generation),
    takesSeveral && isLuckless && hasChances && notes.effectsByChance(),
    takesSeveral && isSlow && notes.usesNotTurns(),
    takesSeveral && flags.includes("binds") && notes.bindingTurns(),
    takesSeveral && costsHp && (readsOwnHp(rule) || readsOwnHp(ability)) && notes.steadyHp(),
    formula === "openmon" && notes.openmonBorrows(),
  );
}
