import { unwrap } from "../../../core.js";
import { duelCalls } from "../../../duel-calls.js";
import { copyOf } from "../../../plain-data.js";
import { mapped, parse } from "../../../schema.js";
import { fieldSchema } from "../battle/input.js";
import type { WholeContext } from "../context.js";
import { settingFacts } from "../facts.js";
import { fightNotes } from "./remarks.js";
import { sideFacts, sideOf } from "./side.js";
import { type Lineups, type Staged, stage } from "./staging.js";
import type { GameDuelCalls } from "./types.js";

export function gameDuelCalls(context: WholeContext): GameDuelCalls {
  const { core, dex, input } = context;
  const stagings = new WeakMap<Lineups, Staged>();
  function staged(bout: Lineups): Staged {
    if (!stagings.has(bout)) stagings.set(bout, stage(context, bout));
    return stagings.get(bout) as Staged;
  }

  return {
    ...duelCalls({
      monster: mapped(input.monster, (monster) => sideOf(context, monster)),
      individual: input.individual,
      field: fieldSchema,
      species: dex.species,
      hasParties: true,
      hasPositions: true,
      assemble: (species, individual, level) =>
        sideOf(context, input.assemble(input.realSpecies(species), individual, level)),
      solve: (bout, terms) => unwrap(core.gameFight(staged(bout).fight, terms)).verdict,
      choiceOf: (bout, side, code) => staged(bout).choiceOf(side, code),
      facts: sideFacts,
      setting: (field) => settingFacts(dex.data, field),
      notes(bout) {
        const switchers = (["a", "b"] as const).filter((side) => bout.policy[side] === "best");
        const canSwitch = switchers.some((side) => bout[side].length > 1);
        return [canSwitch ? fightNotes.noBag() : fightNotes.noSwitching(), ...staged(bout).notes(switchers)];
      },
    }),
    atLevel(monster, level) {
      const levelled = { ...monster, level, hp: undefined, stats: undefined, totalExperience: undefined };
      parse(context.input.monster, levelled);
      return copyOf(levelled);
    },
  };
}
