import type * as core from "#core/tuxemon";
import { InputError } from "../../../input-error.js";
import { largestParty } from "../../../party.js";
import * as is from "../../../schema.js";
import type { Engine } from "../../engine.js";
import { commonMonsterKeys, slugOf, typesSchema } from "../../input.js";
import { none } from "../battle/effects.js";
import type { Gatherer } from "../battle/matchup.js";
import type { Monster } from "../monster-input.js";
import { bagSchema, type Stock } from "./bag.js";
import { fightProblems } from "./remarks.js";
import type { Lineup, MemberState, Position } from "./types.js";

/** A position as the API has it, by names, and as the core does, by numbers. */

const slots = [0, 1, 2, 3, 4];
const delays = [1, 2, 3];

function positionSchema({ dex }: Engine) {
  const flag = is.orElse(is.flag, false);
  const member = is.record({
    hp: is.whole(0, 1_000_000),
    status: is.optional(slugOf(dex.pickableStatuses)),
    statusTurns: is.orElse(is.whole(-1, 100), 0),
    isOwnStatus: flag,
    stages: commonMonsterKeys.stages,
    types: typesSchema(dex),
    recharge: is.orElse(is.list(is.whole(0, 10), slots.length), []),
    hasUsedItem: flag,
    returnsWith: is.optional(slugOf(dex.moves)),
    foreseen: is.orElse(is.list(is.list(is.whole(0, 100), 3, 3), slots.length * delays.length), []),
    canBeRevived: flag,
  });
  const lineup = is.record({ active: is.whole(0, largestParty - 1), members: is.list(member, largestParty, 1) });
  return is.record({ position: is.record({ a: lineup, b: lineup, bag: is.optional(bagSchema(dex)) }) });
}

export interface Parties {
  a: readonly { monster: Monster }[];
  b: readonly { monster: Monster }[];
  bag: readonly Stock[];
}

export function readPosition(engine: Engine, { ids }: Gatherer, parties: Parties, given: unknown): core.Position {
  const { position } = is.parse(positionSchema(engine), { position: given });
  function lineupOf(side: "a" | "b"): core.Lineup {
    const { active, members } = position[side];
    const size = parties[side].length;
    if (members.length !== size) throw new InputError(`position.${side}.members`, fightProblems.wholeParty({ size }));
    const conditions = members.map((each, place) => {
      const copies = (slot: number, delay: number): number =>
        each.foreseen.find(([at, due]) => at === slot && due === delay)?.[2] ?? 0;
      return {
        hp: each.hp,
        stages: each.stages,
        types: engine.typePair(
          each.types.length > 0 ? each.types : (parties[side][place]?.monster.species.types ?? []),
        ),
        status: ids.status(each.status ?? "") ?? none,
        statusRounds: each.statusTurns,
        gaveOwnStatus: each.isOwnStatus,
        hasUsedItem: each.hasUsedItem,
        returnsWith: ids.spare(each.returnsWith ?? "") ?? none,
        cooldowns: slots.map((slot) => each.recharge[slot] ?? 0),
        foreseen: delays.map((delay) => slots.map((slot) => copies(slot, delay))),
        canBeRevived: each.canBeRevived && each.hp === 0,
        unused: [0, 0],
      };
    });
    return { active, members: conditions as unknown as core.Condition[] };
  }
  const left = (stock: Stock): number =>
    position.bag ? (position.bag.find(({ slug }) => slug === stock.slug)?.count ?? 0) : stock.count;
  return { a: lineupOf("a"), b: lineupOf("b"), bag: parties.bag.map(left) };
}

export function writePosition(
  { dex }: Engine,
  gathered: Gatherer,
  parties: Parties,
  position: core.Position,
): Position {
  function stateOf(condition: core.Condition, { monster }: Parties["a"][number]): MemberState {
    const { hp, cooldowns, canBeRevived } = condition;
    if (hp === 0) return { hp, ...(canBeRevived && { canBeRevived }) };
    const stages = Object.entries(condition.stages).filter(([, stage]) => stage !== 0);
    const types = condition.types.flatMap((index) => dex.data.types[index]?.slug ?? []);
    const foreseen = condition.foreseen.flatMap((row, delay) =>
      row.flatMap((copies, slot) => (copies > 0 ? [[slot, delay + 1, copies] as const] : [])),
    );
    const state = {
      hp,
      status: gathered.statuses[condition.status]?.slug,
      statusTurns: condition.statusRounds,
      isOwnStatus: condition.gaveOwnStatus,
      stages: stages.length > 0 && Object.fromEntries(stages),
      types: types.join() !== monster.species.types.join() && types,
      recharge: cooldowns.some(Boolean) && cooldowns.slice(0, cooldowns.findLastIndex(Boolean) + 1),
      hasUsedItem: condition.hasUsedItem,
      returnsWith: gathered.spares[condition.returnsWith]?.slug,
      foreseen: foreseen.length > 0 && foreseen,
    };
    return Object.fromEntries(Object.entries(state).filter(([, value]) => value)) as unknown as MemberState;
  }
  const lineupOf = (side: "a" | "b"): Lineup => ({
    active: position[side].active,
    members: parties[side].map((member, place) => stateOf(position[side].members[place] as core.Condition, member)),
  });
  const bag = Object.fromEntries(parties.bag.map(({ slug }, place) => [slug, position.bag[place] ?? 0]));
  return { a: lineupOf("a"), b: lineupOf("b"), ...(parties.bag.length > 0 && { bag }) };
}
