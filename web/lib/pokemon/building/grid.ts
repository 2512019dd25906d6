import { assumeSchema } from "../../attack-result.js";
import { unwrap } from "../../core.js";
import { noted, type Remark } from "../../remarks.js";
import * as is from "../../schema.js";
import { soonest } from "../../soonest.js";
import { attackResultOf } from "../attack.js";
import type { Context } from "../context.js";
import type { WholeCore } from "../core.js";
import { defaultMoves } from "../default-moves.js";
import { encodeAttack, encodeMove } from "../encoder.js";
import type { Attack, Monster } from "../input.js";
import type { PokemonMoveRecord } from "../records.js";
import type { PokemonAttackResult, TeamGridInput } from "../types.js";
import { trainingIn } from "../vocabulary.js";
import { buildingLimits } from "./limits.js";
import { seenByFoe, soundMonster } from "./shared.js";
import type { GridAttack, GridCell, TeamGrid } from "./types.js";

interface Best {
  move: PokemonMoveRecord;
  result: PokemonAttackResult;
}

function summaryOf({ result }: Best): GridAttack {
  const { knockout, landed, maxHp, turns = { first: 1, further: 1 } } = result;
  const furtherUses = (result.userFaints ? knockout.slice(0, 1) : knockout).findIndex((chance) => chance >= 0.5);
  return {
    move: result.move.name,
    ...landed,
    maxHp,
    turns: furtherUses < 0 ? null : turns.first + furtherUses * turns.further,
    chance: knockout[furtherUses] ?? 0,
  };
}

function winnerOf({ deals, takes, first }: Omit<GridCell, "winner">): GridCell["winner"] {
  const [own = Number.POSITIVE_INFINITY, foes = Number.POSITIVE_INFINITY] = [deals, takes].map(
    (attack) => attack?.turns ?? undefined,
  );
  if (own !== foes) return own < foes ? "a" : "b";
  if (!Number.isFinite(own) || first === 0.5) return null;
  return first > 0.5 ? "a" : "b";
}

export function teamGrid(context: Context<WholeCore>, input: TeamGridInput): TeamGrid {
  const { core, edition, dex, schemas } = context;
  const monster = soundMonster(context);
  const schema = is.record({
    a: is.list(monster, buildingLimits.yours),
    b: is.list(monster, buildingLimits.theirs),
    field: is.optional(schemas.field),
    assume: assumeSchema,
  });
  const { a, b, field, assume } = is.parse(schema, input);
  const noMove = is.parse(schemas.move, { power: 1 });
  const remarks: Remark[] = [];

  function bestOf(attack: Omit<Attack, "move">): Best | undefined {
    const { moves, species, level = trainingIn(dex).level } = attack.attacker;
    const known = moves ?? defaultMoves(context, species, level);
    const best = soonest(known.map((move) => ({ move, result: attackResultOf(context, { ...attack, move }) })));
    remarks.push(...(best?.result.remarks ?? []));
    return best;
  }

  function cellOf(own: Monster, foe: Monster): GridCell {
    const attack = { attacker: own, defender: foe, field, assume };
    const best = { a: bestOf(attack), b: bestOf({ attacker: foe, defender: own, field: seenByFoe(field), assume }) };
    const opening = encodeAttack(edition, { ...attack, move: best.a?.move ?? noMove });
    const cell = {
      deals: best.a ? summaryOf(best.a) : null,
      takes: best.b ? summaryOf(best.b) : null,
      first: unwrap(core.chanceToMoveFirst(opening, encodeMove(best.b?.move ?? noMove))),
    };
    const winner = winnerOf(cell);
    return { ...cell, winner: winner && best[winner]?.result.userFaints ? null : winner };
  }

  const cells = a.map((own) => b.map((foe) => cellOf(own, foe)));
  return { cells, ...noted(...remarks) };
}
