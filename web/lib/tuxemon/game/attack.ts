import { assumedFacts, attackResult, sweepRow } from "../../attack-result.js";
import { unwrap } from "../../core.js";
import { formatSigned, withFacts } from "../../format.js";
import { noted } from "../../remarks.js";
import * as is from "../../schema.js";
import type { TechniqueRecord } from "../dataset.js";
import { assumeSchema } from "../input.js";
import { stats } from "../vocabulary.js";
import { caveats } from "./battle/caveats.js";
import { fieldSchema, moveSchema } from "./battle/input.js";
import { type Entrant, matchupOf } from "./battle/matchup.js";
import { battleNotes } from "./battle/remarks.js";
import { whySooner } from "./battle/sooner.js";
import { effectSentences, explain, statusText } from "./battle/words.js";
import type { Context } from "./context.js";
import { monsterFacts, moveFacts, settingFacts, titleOf } from "./facts.js";
import type { Monster } from "./monster-input.js";
import type { LightGameRules } from "./types.js";

export const currentTypes = (monster: Monster): string[] => [
  ...(monster.currentTypes.length > 0 ? monster.currentTypes : monster.species.types),
];

export function attackCalls(context: Context): Pick<LightGameRules, "attack" | "sweep" | "turnOrder"> {
  const { core, dex, input } = context;
  const move = moveSchema(dex);
  const attackKeys = {
    attacker: input.monster,
    defender: input.monster,
    move,
    field: fieldSchema,
    assume: assumeSchema,
  };
  const attackSchema = is.record(attackKeys);
  const sweepSchema = is.record({ ...attackKeys, defender: is.orElse(input.individual, {}) });
  const orderSchema = is.record({
    a: input.monster,
    b: input.monster,
    aMove: is.optional(move),
    bMove: is.optional(move),
  });

  function statusSentence(monster: Monster): string[] {
    if (!monster.status) return [];
    const { statusAmount } = unwrap(core.gameStance(matchupOf(context, [monster, []], [monster, []]).core));
    return [`${monster.species.name} has ${statusText(monster.status, statusAmount)}.`];
  }

  function oddsNotes({ status }: Monster, used: TechniqueRecord, knockout: readonly number[]) {
    return [
      status?.effects.some(([name]) => /^(noddingoff|confused|flinching|wild)$/.test(name)) &&
        battleNotes.lostTurns({ status: status.name }),
      used.effects.some(([name]) => name === "photogenesis") && battleNotes.dependsOnHour(),
      knockout.length < 100 && knockout.at(-1) !== 1 && battleNotes.oddsCutShort({ uses: knockout.length }),
    ];
  }

  return {
    attack(request) {
      const attack = is.parse(attackSchema, request);
      const { attacker, defender, move: used, field, assume } = attack;
      const entrants: [Entrant, Entrant] = [
        [attacker, [used]],
        [defender, []],
      ];
      const matchup = matchupOf(context, ...entrants, field);
      const report = unwrap(core.gameAttack(matchup.core, assume));
      const sooner = whySooner(context, attack, report);
      const details = {
        move: { name: used.name, types: [...used.types] },
        hp: defender.hp ?? report.maxHp,
        maxHp: report.maxHp,
        effectiveness: report.strike?.type ?? 1,
        accuracy: report.accuracy,
        ...(used.effects.some(([name]) => name === "sacrifice") && { userFaints: true as const }),
        ...explain(report, [attacker.species.name, defender.species.name]),
        effects: [
          ...effectSentences(used, report.effects, dex),
          ...(used.speed === 0 ? [] : [`Speed tier ${formatSigned(used.speed)}.`]),
          ...[attacker, defender].flatMap(statusSentence),
        ],
        ...noted(
          ...matchup.skipped,
          ...oddsNotes(attacker, used, report.odds.knockout),
          ...caveats(dex, entrants),
          ...context.revisionNotes(
            attacker.species.record,
            defender.species.record,
            used,
            attacker.item,
            defender.item,
          ),
        ),
        ...(sooner && { sooner }),
      };
      const { strike } = report;
      const offence = stats.filter((stat) => !strike || stat === strike.attackStat);
      const defence = stats.filter((stat) => !strike || stat === "hp" || stat === strike.defenceStat);
      const setting = [...settingFacts(dex.data, field), ...assumedFacts(assume)];
      return attackResult(report.odds, details, [
        withFacts(titleOf(attacker), monsterFacts(attacker, offence, [used])),
        withFacts(used.name, moveFacts(used)),
        withFacts(titleOf(defender), monsterFacts(defender, defence, []), setting),
      ]);
    },

    sweep(request) {
      const { attacker, defender, move: used, field, assume } = is.parse(sweepSchema, request);
      return dex.species.all.map((species) => {
        const target = input.assemble(input.realSpecies(species), defender, attacker.level);
        const matchup = matchupOf(context, [attacker, [used]], [target, []], field);
        return sweepRow(species.name, unwrap(core.gameAttackSummary(matchup.core, assume)));
      });
    },

    turnOrder(request) {
      const { a, b, aMove, bMove } = is.parse(orderSchema, request);
      return unwrap(core.gameTurnOrder(matchupOf(context, [a, aMove ? [aMove] : []], [b, bMove ? [bMove] : []]).core));
    },
  };
}
