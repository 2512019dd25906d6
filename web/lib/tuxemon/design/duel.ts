import type * as core from "#core/tuxemon-design";
import { unwrap } from "../../core.js";
import type { DuelCalls } from "../../duel.js";
import { type CorePolicy, type Duelist, duelCalls } from "../../duel-calls.js";
import { within } from "../../input-error.js";
import { copyOf } from "../../plain-data.js";
import { mapped, parse } from "../../schema.js";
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
): DuelCalls<DesignMonster, DesignField> {
  function sideOf(monster: Monster): Side {
    const { level } = monster.core;
    const moves = engine.movesOf({ ...monster, level }).map((move) => ("core" in move ? move : input.realMove(move)));
    return { title: titleOf(monster), level, moves, monster };
  }
  const duelist = ({ monster, moves }: Side, policy: CorePolicy): core.Duelist => ({
    monster: monster.core,
    techniques: moves.map((move) => move.core),
    policy,
  });

  return {
    ...duelCalls({
      monster: mapped(input.monster, sideOf),
      individual: input.individual,
      field: input.field,
      species: engine.dex.species,
      assemble: (species, individual, level) => sideOf(monsterOf(input.realSpecies(species), individual, level)),
      solve: (a, b, { multipliers }, policies) =>
        unwrap(engine.core.designDuel(rules, duelist(a, policies.a), duelist(b, policies.b), multipliers)),
      facts: ({ monster, moves }) => [...monsterFacts(monster, stats), monster.moves && movesFact(moves)],
      setting: ({ multipliers }) => settingFacts(engine.dex.data, rules, multipliers),
      notes: (a, b) => [
        ...(rules.damageDivisor === 1 ? [designNotes.printedDamage()] : []),
        designNotes.damageOnly(),
        ...(a.monster.species.record || b.monster.species.record ? [designNotes.mappedFigures()] : []),
        ...engine.revisionNotes(a.monster.species.record, b.monster.species.record),
      ],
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
