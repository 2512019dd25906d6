import type { AttackReport, Attack as CoreAttack, Working } from "#core/pokemon-light";
import { outcomesOf } from "../attack-result.js";
import type { Span } from "../battle.js";
import { isProblem, unwrap } from "../core.js";
import { InputError } from "../input-error.js";
import { lazyKeys } from "../lazy-keys.js";
import { parse } from "../schema.js";
import type { Context } from "./context.js";
import { encodeAttack, encodeMonster, encodeRoster, encodeRules } from "./encoder.js";
import { changesForm, inBattle } from "./in-battle.js";
import { type Attack, defaultLevel } from "./input.js";
import { poweredMove } from "./power-ups.js";
import { refusals } from "./problems.js";
import type { PokemonSpeciesRecord } from "./records.js";
import type { LightPokemonRules, PokemonAttackResult } from "./types.js";
import type { Stat } from "./vocabulary.js";
import { effectsOf } from "./words/effects.js";
import { lineOf } from "./words/line.js";
import { attackNotes } from "./words/notes.js";
import { poweredEffects } from "./words/power-ups.js";
import { whySooner } from "./words/sooner.js";
import type { Quote, Quoter } from "./words/trial.js";
import { type Figures, workingText } from "./words/working.js";

/** Most knockout curves end within this many uses. The rest cost far more, and wait until they are read. */
const quickUses = 12;
const allUses = 100;

/** An attack and what the core says of it, each part asked for at most once. A result shares nothing that it reads. */
class Solved {
  readonly report: AttackReport;
  /** The attack with its move as it is first used: a Z-Move or a Max Move, if it becomes one. */
  readonly used: Attack;
  readonly #encoded: CoreAttack;
  #working?: Working;
  #knockout?: readonly number[];
  #noted?: ReturnType<typeof attackNotes>;
  #steps?: ReturnType<typeof workingText>;

  constructor(
    readonly context: Context,
    readonly attack: Attack,
  ) {
    this.#encoded = encodeAttack(context.edition, attack);
    this.report = unwrap(context.core.attack(this.#encoded, quickUses));
    const { poweredAs } = this.report;
    this.used =
      poweredAs === undefined ? attack : { ...attack, move: poweredMove(attack.attacker, attack.move, poweredAs) };
  }

  get #quoter(): Quoter {
    const { core, edition } = this.context;
    return (attack, uses) => unwrap(core.quote(encodeAttack(edition, attack), uses));
  }

  get figures(): Figures {
    const { odds, hp, maxHp, effectiveness, rolls } = this.report;
    return { ...odds.hit, hp, maxHp, effectiveness, rolls };
  }

  get working(): Working {
    this.#working ??= unwrap(this.context.core.working(this.#encoded));
    return this.#working;
  }

  get steps(): ReturnType<typeof workingText> {
    this.#steps ??= workingText(
      this.context.edition,
      this.used,
      this.working,
      this.figures,
      this.context.era?.workingText,
    );
    return this.#steps;
  }

  get noted(): ReturnType<typeof attackNotes> {
    if (!this.#noted) {
      const { context, used: attack, working, figures } = this;
      const shared = attackNotes(context, attack, working, figures, this.attack.move);
      this.#noted = context.era?.attackNotes(context.dex.generation, shared, attack, working, figures) ?? shared;
    }
    return this.#noted;
  }

  get knockout(): readonly number[] {
    const quick = this.report.odds.knockout;
    this.#knockout ??= quick.at(-1) === 1 ? quick : this.#quoter(this.attack, allUses).knockout;
    return this.#knockout;
  }

  get quote(): Quote {
    return this.#quoteOf(this.knockout);
  }

  #quoteOf(knockout: readonly number[], unheeded: Quote["unheeded"] = []): Quote {
    return { landed: this.report.landed, maxHp: this.report.maxHp, knockout, unheeded };
  }

  /** The same attack with its move sure to hit, and its critical hits pinned. */
  #withoutLuck(critical: boolean): [Attack, Quote] {
    const { attack } = this;
    if (attack.assume?.hit && attack.assume.critical === critical) return [attack, this.quote];
    const pinned = { ...attack, assume: { hit: true, critical, hits: attack.assume?.hits } };
    return [pinned, this.#quoter(pinned, allUses)];
  }

  get quotedKnockout(): readonly number[] {
    return this.#withoutLuck(false)[1].knockout;
  }

  get sooner(): string {
    const { assume } = this.attack;
    if (assume?.hit === false) return "";
    return whySooner(...this.#withoutLuck(assume?.critical ?? false), this.#quoter, this.used.move.name) ?? "";
  }

  /** The odds as players quote them, up to the first use that can knock out. */
  get #quotedStart(): readonly number[] {
    const { attack, report } = this;
    if (report.landed.max === 0) return [0];
    const { hit = true, critical = false, hits } = attack.assume ?? {};
    const isPinned = hit === attack.assume?.hit && critical === attack.assume.critical;
    const start = isPinned ? report.odds.knockout.findIndex(Boolean) + 1 : 0;
    if (start > 0) return report.odds.knockout.slice(0, start);
    const pinned = { ...attack, assume: { hit, critical, hits } };
    const likely = Math.min(allUses, Math.ceil(report.hp / report.landed.max) || 1);
    let curve: readonly number[] = [];
    for (const uses of [likely, likely + quickUses, allUses]) {
      curve = this.#quoter(pinned, uses).knockout;
      if (curve.at(-1) || uses >= allUses) break;
    }
    return curve.slice(0, curve.findIndex(Boolean) + 1 || undefined);
  }

  get text(): string {
    const { attack, report, working } = this;
    const [quoted, quoter, quick] = [this.#quotedStart, this.#quoter, report.odds.knockout];
    const isEnough = quick.length >= quoted.length || quick.at(-1) === 1;
    const longer = isEnough ? undefined : quoter(attack, quoted.length);
    const quote = this.#quoteOf(longer?.knockout ?? quick.slice(0, quoted.length), (longer ?? report).unheeded);
    const { edition } = this.context;
    return lineOf({ edition, attack, used: this.used.move, type: report.type, working, quote, quoted, quoter });
  }

  /** Under OpenMon, the same use in the main series. */
  get mainSeries(): Span | undefined {
    if (this.context.edition[1] !== "openmon") return undefined;
    return unwrap(this.context.core.attack({ ...this.#encoded, rules: encodeRules([9, "mainSeries"]) }, 1)).odds.hit;
  }
}

const unlessNone = ({ min, max }: Span): Span | null => (min === 0 && max === 0 ? null : { min, max });

const withLongCurve = lazyKeys({ knockout: (solved: Solved) => [...solved.knockout] });
const withDetails = lazyKeys({
  quotedKnockout: (solved: Solved) => [...solved.quotedKnockout],
  steps: ({ steps }: Solved) => steps.steps,
  formula: ({ steps }: Solved) => steps.formula,
  effects: ({ attack, used, working, figures, mainSeries }: Solved) => [
    ...poweredEffects(used, attack.move),
    ...effectsOf(used, working, figures, mainSeries),
  ],
  notes: ({ noted }: Solved) => noted.notes,
  remarks: ({ noted }: Solved) => noted.remarks,
  sooner: ({ sooner }: Solved) => sooner,
  text: ({ text }: Solved) => text,
  recoil: ({ working }: Solved) => unlessNone(working.recoil),
  drain: ({ working }: Solved) => unlessNone(working.drain),
});

function resultOf(solved: Solved): PokemonAttackResult {
  const { odds, landed, rolls, hp, maxHp, type, effectiveness, accuracy } = solved.report;
  const { firstTurn, turnsPerUse, userFaints } = solved.report;
  const figures: Partial<PokemonAttackResult> = {
    min: odds.hit.min,
    max: odds.hit.max,
    critical: odds.critical ?? null,
    landed: { min: landed.min, max: landed.max },
    rolls: rolls.slice(),
    outcomes: outcomesOf(odds.outcomes),
    mean: odds.outcomes.mean,
    move: { name: solved.used.move.name, types: type === "none" ? [] : [type] },
    hp,
    maxHp,
    effectiveness,
    accuracy,
  };
  // Set one by one, since spreading them in would cost a twentieth of the whole call.
  const { mainSeries } = solved;
  if (mainSeries) figures.mainSeries = mainSeries;
  if (turnsPerUse > 1) figures.turns = { first: firstTurn, further: turnsPerUse };
  if (userFaints) figures.userFaints = true;
  if (odds.knockout.at(-1) === 1) figures.knockout = odds.knockout.slice();
  else withLongCurve(figures, solved);
  return withDetails(figures, solved) as PokemonAttackResult;
}

export const attackResultOf = (context: Context, attack: Attack): PokemonAttackResult =>
  resultOf(new Solved(context, attack));

/** What a sweep reads of the species, with the places of those that change form. */
const rosterOf = (all: readonly PokemonSpeciesRecord[]) => ({
  all,
  names: all.map(({ name }) => name),
  changers: all.flatMap((species, index) => (changesForm(species) ? index : [])),
});

export function attackCalls(context: Context): Pick<LightPokemonRules, "attack" | "sweep" | "leastEvs"> {
  const { core, edition, dex, schemas } = context;
  let roster: ReturnType<typeof rosterOf> | undefined;

  return {
    attack: (input) => attackResultOf(context, parse(schemas.attack, input)),

    sweep(input) {
      const { defender = parse(schemas.individual, {}), ...rest } = parse(schemas.sweep, input);
      roster ??= rosterOf(dex.species.all);
      const { all, names, changers } = roster;
      const anyone = { level: rest.attacker.level ?? defaultLevel, ...defender, species: rest.attacker.species };
      const targets = encodeRoster(dex.species, defender?.item);
      const encoded = encodeAttack(edition, { ...rest, defender: anyone });
      const rows = core.sweep(encoded, targets);
      if (isProblem(rows) && rows.field === "defender.hp") {
        throw new InputError("defender.hp", refusals.sweepHp());
      }
      const found = unwrap(rows).slice();
      // The few that change form are worked out again, each by itself.
      for (const index of changers) {
        const species = all[index] as PokemonSpeciesRecord;
        const own = { ...encoded, defender: encodeMonster(inBattle(dex, { ...anyone, species })) };
        found.splice(index, 1, ...unwrap(core.sweep(own, [own.defender.species])));
      }
      return found.map(({ min, max, uses, chance, maxHp }, index) => ({
        species: names[index] as string,
        min,
        max,
        uses: uses || null,
        chance,
        maxHp,
      }));
    },

    leastEvs(input) {
      const { goal, uses, chance, mayFree, ...attack } = parse(schemas.leastEvs, input);
      const found = unwrap(core.leastEvs(encodeAttack(edition, attack), { goal, uses, chance, mayFree }));
      if (!found) return null;
      const least = { evs: found.evs, stat: found.stat as Stat, chance: found.chance };
      return mayFree ? { ...least, toFree: found.toFree } : least;
    },
  };
}
