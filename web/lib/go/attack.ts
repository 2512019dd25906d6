import type { Fighter, Working } from "#core/go-light";
import { attackResult } from "../attack-result.js";
import type { Step } from "../battle.js";
import { unwrap } from "../core.js";
import { type Fact, factsThatApply, formatNumber, formatSigned, withFacts } from "../format.js";
import { InputError } from "../input-error.js";
import { titleCase } from "../names.js";
import { noted } from "../remarks.js";
import * as is from "../schema.js";
import { attackerFacts, defenderFacts, fieldFacts, ownSpeciesFacts } from "./conditions.js";
import { type Context, type Monster, offByDefault, typeSchema } from "./input.js";
import type { GoMoveRecord } from "./move-types.js";
import { moveNotes, paceOf } from "./moves.js";
import { goRemarks, monsterNotes } from "./notes.js";
import type { GoAttackResult, GoField, LightGoRules } from "./types.js";
import { charges, friendships, megaBoosts, weathers } from "./vocabulary.js";
import { formatIvs } from "./words.js";

const mostUses = 100;

const fieldSchema = is.record({
  trainerBattle: offByDefault,
  weather: is.orElse(is.oneOf(weathers), "none"),
  friendship: is.orElse(is.oneOf(friendships), "none"),
  megaBoost: is.orElse(is.oneOf(megaBoosts), "none"),
  dodged: offByDefault,
  charge: is.orElse(is.oneOf(charges), "excellent"),
  shielded: offByDefault,
});

const multiplierNames: Partial<Record<keyof Working, string>> = {
  stab: "Same-type bonus",
  effectiveness: "Type effectiveness",
  battleBonus: "Trainer-battle bonus",
  weather: "Weather",
  friendship: "Friendship",
  megaBoost: "Ally’s Mega",
  charge: "Charge",
};

const multipliersOf = (working: Working): Step[] =>
  Object.entries(multiplierNames)
    .map(([key, name]) => ({ name, value: working[key as keyof Working] }))
    .filter(({ value }) => value !== 1);

export const fighterOf = ({ species, ivs, level, shadow }: Monster, stage: number): Fighter => ({
  individual: { base: species.baseStats, ivs, level },
  firstType: species.types[0] ?? "none",
  secondType: species.types[1] ?? "none",
  isShadow: shadow,
  stage,
});

function statStep(name: string, value: number, { shadow }: Monster, stage: number): Step {
  const detail = [shadow && "shadow", stage !== 0 && `stage ${formatSigned(stage)}`].filter(Boolean).join(", ");
  return detail ? { name, value, detail } : { name, value };
}

const titleOf = ({ species, level, ivs, shadow }: Monster): string =>
  `Lv ${level} ${shadow ? "Shadow " : ""}${species.name} ${formatIvs(ivs)}`;

const named = (monster: Monster, facts: Fact[]): string =>
  withFacts(titleOf(monster), [...ownSpeciesFacts(monster), ...facts]);

function formulaOf(power: number, working: Working, isDodged: boolean): string {
  const factors = multipliersOf(working).map(({ value }) => ` × ${formatNumber(value, 6)}`);
  const ratio = `${formatNumber(working.attack, 3)} ÷ ${formatNumber(working.defense, 3)}`;
  const hit = `floor(0.5 × ${power} × ${ratio}${factors.join("")}) + 1`;
  return isDodged ? `max(1, floor((${hit}) ÷ 4))` : hit;
}

/** The form changers whose rules in a trainer battle alter a hit. */
const changesHits = ({ species }: Monster): boolean => /^(aegislash|mimikyu)/.test(species.slug);

function checkKind(move: GoMoveRecord | undefined, { shielded, charge }: GoField): void {
  const key = shielded ? "shielded" : charge !== "excellent" && "charge";
  if (move?.isFast && key) throw new InputError(`field.${key}`, goRemarks.chargedOnly());
}

export function attackCall(context: Context): LightGoRules["attack"] {
  const { core, dex, monster } = context;
  const schema = is.record({
    attacker: monster,
    defender: monster,
    move: is.nameOr(is.entryOf(dex.moves), is.record({ type: typeSchema, power: is.decimal(0, 999) })),
    field: is.orElse(fieldSchema, {}),
  });
  return (input): GoAttackResult => {
    const { attacker, defender, move: given, field } = is.parse(schema, input);
    const { trainerBattle, dodged, shielded, ...conditions } = field;
    const use = trainerBattle ? "trainer" : "raid";
    const record = "slug" in given ? given : undefined;
    checkKind(record, field);
    const move = { type: given.type, power: "slug" in given ? given[use].power : given.power };
    const pace = record && paceOf(context, attacker, record, use);
    const changer = record && trainerBattle ? [attacker, defender].find(changesHits) : undefined;
    const report = unwrap(
      core.attack({
        attacker: fighterOf(attacker, attacker.stages.attack),
        defender: fighterOf(defender, defender.stages.defense),
        ...move,
        ...conditions,
        hpLeft: defender.hp,
        isTrainerBattle: trainerBattle,
        isDodged: dodged,
        isShielded: shielded,
        defendsGym: defender.gymDefender,
      }),
    );
    const { damage, working, hitsToKnockOut } = report;
    const hp = defender.hp ?? report.hp;
    const taken = Math.min(damage, hp);
    const odds = {
      hit: { min: damage, max: damage },
      critical: undefined,
      outcomes: { least: taken, chances: [1], mean: taken },
      knockout: Array.from({ length: Math.min(mostUses, hitsToKnockOut) }, (_, n) => Number(n + 1 === hitsToKnockOut)),
    };
    const details = {
      move: { name: record?.name ?? `${titleCase(move.type)} ${move.power}`, types: [move.type] },
      hp,
      maxHp: report.hp,
      effectiveness: working.effectiveness,
      accuracy: 1,
      steps: [
        { name: "Power", value: move.power },
        statStep("Attack", working.attack, attacker, attacker.stages.attack),
        statStep("Defense", working.defense, defender, defender.stages.defense),
        ...multipliersOf(working),
        { name: "Before rounding", value: working.beforeRounding },
      ],
      formula: `${shielded ? "Shielded damage" : formulaOf(move.power, working, dodged)} = ${damage}`,
      effects: [],
      ...noted(
        ...monsterNotes(attacker),
        ...monsterNotes(defender),
        ...moveNotes(context, attacker, record ? [record] : []),
        pace?.mark === "mega" && goRemarks.megaMoveLevel(),
        changer && goRemarks.hitIgnoresForm({ name: changer.species.name }),
        dodged && goRemarks.dodgeRounding(),
        shielded && goRemarks.shieldDamage(),
        report.isBorderline && !shielded && goRemarks.borderlineDamage(),
      ),
    };
    const [offence, defence, around] = [attackerFacts(attacker), defenderFacts(defender), fieldFacts(field, working)];
    const setting = trainerBattle ? "in a trainer battle" : "in a gym";
    return {
      ...attackResult(odds, details, [
        named(attacker, offence),
        details.move.name,
        withFacts(`${named(defender, defence)} ${setting}`, around),
      ]),
      conditions: factsThatApply([
        attacker.shadow && "shadow attacker",
        ...offence,
        defender.shadow && "shadow defender",
        ...defence,
        trainerBattle && "trainer battle",
        ...around,
      ]),
      hitsToKnockOut,
      ...(pace && { pace }),
      breakpoints: [...report.breakpoints],
    };
  };
}
