import { unwrap } from "../../core.js";
import type { DuelCalls } from "../../duel.js";
import { type Duelist, duelCalls } from "../../duel-calls.js";
import { copyOf } from "../../plain-data.js";
import { mapped, parse } from "../../schema.js";
import type { TechniqueRecord } from "../dataset.js";
import { movesFact } from "../facts.js";
import { stats } from "../vocabulary.js";
import { caveats } from "./battle/caveats.js";
import { fieldSchema } from "./battle/input.js";
import { type Entrant, matchupOf } from "./battle/matchup.js";
import { battleNotes } from "./battle/remarks.js";
import type { WholeContext } from "./context.js";
import { monsterFacts, settingFacts, titleOf } from "./facts.js";
import type { Monster } from "./monster-input.js";
import type { GameField, GameMonster } from "./types.js";

interface Side extends Duelist {
  monster: Monster;
  moves: TechniqueRecord[];
}

const entrant = ({ monster, moves }: Side): Entrant => [monster, moves];

export function gameDuelCalls(context: WholeContext): DuelCalls<GameMonster, GameField> {
  const { core, dex, input } = context;
  const sideOf = (monster: Monster): Side => ({
    title: titleOf(monster),
    level: monster.level,
    moves: context.movesOf(monster),
    monster,
  });

  return {
    ...duelCalls({
      monster: mapped(input.monster, sideOf),
      individual: input.individual,
      field: fieldSchema,
      species: dex.species,
      assemble: (species, individual, level) => sideOf(input.assemble(input.realSpecies(species), individual, level)),
      solve: (a, b, field, policies) =>
        unwrap(core.gameDuel(matchupOf(context, entrant(a), entrant(b), field).core, policies.a, policies.b)),
      facts: ({ monster, moves }) => [...monsterFacts(monster, stats, moves), monster.moves && movesFact(moves)],
      setting: (field) => settingFacts(dex.data, field),
      notes: (a, b, field) => [
        battleNotes.noSwitching(),
        ...matchupOf(context, entrant(a), entrant(b), field).skipped,
        ...caveats(dex, [entrant(a), entrant(b)]),
        ...context.revisionNotes(
          ...[a, b].flatMap(({ monster, moves }) => [monster.species.record, monster.item, ...moves]),
        ),
      ],
    }),
    atLevel(monster, level) {
      const levelled = { ...monster, level, hp: undefined, stats: undefined, totalExperience: undefined };
      parse(context.input.monster, levelled);
      return copyOf(levelled);
    },
  };
}
