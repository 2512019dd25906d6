import { listOf } from "../../names.js";
import type { Duelist } from "../../party.js";
import { noted, phrasebook, type Remark } from "../../remarks.js";
import { coreName } from "../core-names.js";
import type { Monster } from "../input.js";
import type { PokemonMoveRecord } from "../records.js";
import type { PokemonField } from "../types.js";
import { among, moveRemarks, setupNotes } from "./notes.js";
import { abilityOf } from "./title.js";

export interface Entrant extends Duelist {
  monster: Monster;
  moves: PokemonMoveRecord[];
}

/** Abilities without a rule in the core that can do nothing in a duel, where nobody switches and the first fall ends it. */
const isIdleAbility =
  among(`anticipation arenatrap ballfetch battery beastboost chillingneigh commander costar curiousmedicine
  emergencyexit forewarn friendguard frisk grimneigh healer honeygather hospitality illusion innardsout
  magnetpull moxie multitype naturalcure powerofalchemy powerspot propellertail receiver regenerator rkssystem
  runaway shadowtag soulheart stalwart suctioncups symbiosis telepathy terashift toxicdebris wimpout zerotohero`);

const isUnmodelledItem =
  among(`berry berserkgene bitterberry burntberry goldberry iceberry mintberry miracleberry mysteryberry przcureberry
  psncureberry`);

/** Moves that do more than their figures and rules say. */
const isPartlyModelled =
  among(`axekick baddybad bide freezyfrost glitzyglow hiddenpower naturepower polarflare sappyseed shellsidearm
  skydrop`);

/** What a duel models only from generation 5 on. */
const isModelledLate = among(`beatup camouflage captivate chatter conversion destinyknot doomdesire embargo foresight
  futuresight gravity iceball leppaberry luckychant magnitude micleberry miracleeye mudsport odorsleuth pickup
  powertrick present psywave rage rollout secretpower skyuppercut stickybarb transform trumpcard uproar watersport`);

/** Moves with no effect on a duel, where there is no ally and nobody switches. */
const isIdleMove =
  among(`afteryou allyswitch aromaticmist assist batonpass block celebrate coaching destinybond dragoncheer
  fairylock followme grudge happyhour healingwish helpinghand holdhands lunardance meanlook quash ragepowder
  revivalblessing roar shedtail spiderweb spikes splash spotlight stealthrock stickyweb teleport toxicspikes
  whirlwind`);

function isModelled(move: PokemonMoveRecord): boolean {
  if (isPartlyModelled(move.name) || (move.isCustom && isPartlyModelled(move.rule))) return false;
  if (isIdleMove(move.name)) return true;
  const hasFigures = move.effects.length > 0 || move.healing || move.weather || move.terrain;
  return Boolean(move.category !== "status" || move.isCustom || hasFigures || coreName.moveRule(move.rule));
}

const notes = phrasebook({
  partlyModelled: ({ names }: { names: readonly string[] }) =>
    `Not modelled, or only in part: ${listOf(names, "and")}.`,
  noSwitching: () => "Neither side switches. Both enter as it starts, with full PP.",
  lastingField: () => "What you set for the field lasts the whole duel, unless a move ends it.",
});

export function duelNotes(sides: readonly Entrant[], field: PokemonField, generation: number): Remark[] {
  const missing = sides.flatMap(({ monster, moves }) => {
    const ability = abilityOf(monster);
    const isKnown = !ability || isIdleAbility(ability) || coreName.ability(ability) !== undefined;
    return [
      ...(isKnown ? [] : [ability]),
      ...(isUnmodelledItem(monster.item?.name) && !monster.item?.rule ? [monster.item?.name as string] : []),
      ...moves.filter((move) => !isModelled(move)).map(({ name }) => name),
      ...(generation < 5
        ? [ability, monster.item?.name ?? "", ...moves.map(({ name }) => name)].filter(isModelledLate)
        : []),
    ];
  });
  return noted(
    missing.length > 0 && notes.partlyModelled({ names: [...new Set(missing)] }),
    ...sides.flatMap(({ monster, moves }) => [
      ...setupNotes(monster, abilityOf(monster)),
      ...moves.flatMap((move) => moveRemarks(move, monster)),
    ]),
    notes.noSwitching(),
    Object.keys(field).length > 0 && notes.lastingField(),
  ).remarks;
}
