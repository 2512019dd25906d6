import type * as core from "#core/tuxemon-design";
import { unwrap } from "../../core.js";
import type { DuelCalls, TeamDuelInput } from "../../duel.js";
import { duelCalls } from "../../duel-calls.js";
import { within } from "../../input-error.js";
import { type Duelist, moveNumbers } from "../../party.js";
import { copyOf } from "../../plain-data.js";
import { mapped, parse } from "../../schema.js";
import { choiceOf, memberNames } from "../choices.js";
import type { Engine } from "../engine.js";
import { movesFact } from "../facts.js";
import { levelSchema } from "../input.js";
import { stats } from "../vocabulary.js";
import type { DesignCore } from "./core.js";
import { monsterFacts, settingFacts, titleOf } from "./facts.js";
import { type DesignInput, type Monster, type Move, monsterOf } from "./input.js";
import { designNotes } from "./remarks.js";
import type { DesignField, DesignMonster } from "./types.js";

interface Side extends Duelist {
  monster: Monster;
  moves: Move[];
}

export function designDuelCalls(
  engine: Engine<DesignCore>,
  input: DesignInput,
  rules: core.DesignRules,
): DuelCalls<DesignMonster, DesignField, TeamDuelInput<DesignMonster, DesignField>> {
  function sideOf(monster: Monster): Side {
    const { level } = monster.core;
    const moves = engine.movesOf({ ...monster, level }).map((move) => ("core" in move ? move : input.realMove(move)));
    return { title: titleOf(monster), level, moves, monster };
  }
  const duelists = (party: Side[]): core.Duelist[] =>
    party.map((side) => ({
      monster: side.monster.core,
      techniques: side.moves.map((move) => move.core),
      moveNumbers: moveNumbers(side, party),
      isFainted: side.isFainted ?? false,
    }));

  return {
    ...duelCalls({
      monster: mapped(input.monster, sideOf),
      individual: input.individual,
      field: input.field,
      species: engine.dex.species,
      assemble: (species, individual, level) => sideOf(monsterOf(input.realSpecies(species), individual, level)),
      hasParties: true,
      solve: ({ a, b, field: { multipliers } }, terms) =>
        unwrap(engine.core.designDuel({ rules, a: duelists(a), b: duelists(b), multipliers }, terms)),
      choiceOf: (bout, side, code) =>
        choiceOf(engine.core.commandOf(code), {
          names: memberNames(bout[side].map(({ monster }) => monster.species.name)),
          moves: bout[side].find(({ isFainted }) => !isFainted)?.moves ?? [],
          occasion: "switch",
        }),
      facts: ({ monster, moves }) => [...monsterFacts(monster, stats), monster.moves && movesFact(moves)],
      setting: ({ multipliers }) => settingFacts(engine.dex.data, rules, multipliers),
      notes({ a, b }) {
        const records = [...a, ...b].map(({ monster }) => monster.species.record);
        return [
          rules.damageDivisor === 1 && designNotes.printedDamage(),
          designNotes.damageOnly(),
          records.length > 2 && designNotes.borrowedSwitching(),
          records.some(Boolean) && designNotes.mappedFigures(),
          ...engine.revisionNotes(...records),
        ];
      },
    }),

    atLevel(monster, level) {
      const checked = within("level", () => parse(levelSchema, level));
      const experience = unwrap(
        engine.core.designExperienceAt(parse(input.monster, monster).core, checked, rules.tasteScope),
      );
      return copyOf({ ...monster, level, experience, hp: undefined, stats: undefined });
    },
  };
}
