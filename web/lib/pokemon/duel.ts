import type { Duel } from "#core/pokemon";
import { unwrap } from "../core.js";
import type { DuelCalls } from "../duel.js";
import { duelCalls } from "../duel-calls.js";
import { copyOf } from "../plain-data.js";
import { isRecord, mapped, orElse, parse } from "../schema.js";
import { choiceOf } from "./choices.js";
import type { Context } from "./context.js";
import type { WholeCore } from "./core.js";
import { defaultMoves } from "./default-moves.js";
import { encodeField, encodeMonster, encodeMove, encodeRules } from "./encoder.js";
import { inDuel } from "./in-duel.js";
import { defaultLevel, type Monster } from "./input.js";
import type { PokemonField, PokemonMonster } from "./types.js";
import { duelNotes, type Entrant } from "./words/duel-notes.js";
import { teraNotes } from "./words/tera-notes.js";

const encodeEntrant = ({ monster, moves }: Entrant): Duel["sides"][0] => ({
  monster: encodeMonster(monster),
  moves: moves.map(encodeMove),
});

export function pokemonDuelCalls(context: Context<WholeCore>): DuelCalls<PokemonMonster, PokemonField> {
  const { core, edition, dex, schemas } = context;

  const plain = parse(schemas.individual, {});

  function entrant(monster: Monster): Entrant {
    const level = monster.level ?? defaultLevel;
    const moves = monster.moves ?? defaultMoves(context, monster.species, level);
    return { monster: inDuel(dex, monster), level, moves, title: `Lv ${level} ${monster.species.name}` };
  }

  return {
    ...duelCalls({
      monster: mapped(schemas.monster, entrant),
      individual: schemas.individual,
      field: orElse(schemas.field, {}),
      species: dex.species,
      assemble: (species, individual, level) => entrant({ level, ...plain, ...individual, species }),
      solve({ a, b, field }, terms) {
        const sides = [...a, ...b].map(encodeEntrant) as unknown as Duel["sides"];
        return unwrap(core.duel({ rules: encodeRules(edition), sides, field: encodeField(field) }, terms));
      },
      notes({ a, b, field, policy }) {
        const shared = duelNotes([...a, ...b] as [Entrant, Entrant], field, dex.generation);
        return [
          ...(context.era?.duelNotes(dex.generation, shared, [...a, ...b]) ?? shared),
          ...teraNotes(a[0] as Entrant, policy.a),
          ...teraNotes(b[0] as Entrant, policy.b),
        ];
      },
      choiceOf: (bout, side, code) =>
        choiceOf(bout[side][0] as Entrant, bout[side === "a" ? "b" : "a"][0] as Entrant, code),
    }),

    atLevel(monster, level) {
      if (!isRecord(monster)) parse(schemas.monster, monster);
      const { hp: _hp, stats: _stats, ...kept } = monster;
      parse(schemas.monster, { ...kept, level });
      return copyOf({ ...kept, level });
    },
  };
}
