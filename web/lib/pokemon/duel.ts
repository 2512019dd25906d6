import { unwrap } from "../core.js";
import type { DuelCalls } from "../duel.js";
import { duelCalls } from "../duel-calls.js";
import { isRecord, mapped, orElse, parse } from "../schema.js";
import type { Context } from "./context.js";
import { defaultMoves } from "./dex.js";
import { defaultLevel, type Monster } from "./input.js";
import type { PokemonField, PokemonMonster } from "./types.js";
import { duelNotes, type Entrant } from "./words/duel-notes.js";

export function pokemonDuelCalls(context: Context): DuelCalls<PokemonMonster, PokemonField> {
  const { wire, encoder, edition, dex, schemas } = context;

  function entrant(monster: Monster): Entrant {
    const level = monster.level ?? defaultLevel;
    const moves = monster.moves ?? defaultMoves(dex, monster.species, level);
    return { monster, level, moves, title: `Lv ${level} ${monster.species.name}` };
  }

  function post(sides: Entrant[], field: PokemonField): void {
    const { at } = encoder;
    const box = wire.inbox(at.rules.size + at.field.size + 2 * (at.monster.size + 1 + 4 * at.move.size));
    encoder.rules(box, 0, edition);
    encoder.field(box, at.rules.size, field);
    let next = at.rules.size + at.field.size;
    for (const { monster, moves } of sides) {
      encoder.monster(box, next, monster);
      box[next + at.monster.size] = moves.length;
      next += at.monster.size + 1;
      for (const move of moves) {
        box.set(encoder.move(move), next);
        next += at.move.size;
      }
    }
  }

  return {
    ...duelCalls({
      monster: mapped(schemas.monster, entrant),
      individual: schemas.individual,
      field: orElse(schemas.field, {}),
      species: dex.species,
      assemble: (species, individual, level) => entrant({ level, ...individual, species }),
      solve(a, b, field, policies) {
        post([a, b], field);
        return unwrap(wire.core.duel(policies.a, policies.b));
      },
      notes: (a, b, field) => duelNotes(context, [a, b], field),
    }),

    atLevel(monster, level) {
      if (!isRecord(monster)) parse(schemas.monster, monster);
      const { hp: _hp, stats: _stats, ...kept } = monster;
      parse(schemas.monster, { ...kept, level });
      return { ...kept, level };
    },
  };
}
