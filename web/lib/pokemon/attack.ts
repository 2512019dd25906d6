import { outcomesOf } from "../attack-result.js";
import type { Span, SweepRow } from "../battle.js";
import { unwrap } from "../core.js";
import { InputError } from "../input-error.js";
import { lazyKeys, withLazyKeys } from "../lazy-keys.js";
import { parse } from "../schema.js";
import type { Context } from "./context.js";
import type { Edition } from "./encoder.js";
import { type Attack, defaultLevel } from "./input.js";
import { refusals } from "./problems.js";
import type { PokemonStats } from "./records.js";
import type { PokemonAttackResult, PokemonRules } from "./types.js";
import { type Stat, stats } from "./vocabulary.js";
import { effectsOf } from "./words/effects.js";
import { lineOf } from "./words/line.js";
import { attackNotes } from "./words/notes.js";
import { whySooner } from "./words/sooner.js";
import type { Quote, Quoter } from "./words/trial.js";
import { type Working, workingText } from "./words/working.js";

export const statsAt = (numbers: Float64Array, at: number): PokemonStats =>
  Object.fromEntries(stats.map((stat, index) => [stat, numbers[at + index]])) as PokemonStats;

/** The outbox holds a list as its length, then its numbers. */
function listAt(numbers: Float64Array, at: number): number[] {
  const list = new Array<number>(numbers[at] as number);
  for (let index = 0; index < list.length; index++) list[index] = numbers[at + 1 + index] as number;
  return list;
}

function solve({ wire, encoder }: Context, edition: Edition, attack: Attack, uses = 100) {
  encoder.attack(edition, attack);
  const out = wire.outbox(wire.core.attack(uses));
  const at = (index: number): number => out[index] as number;
  const rolls = listAt(out, 12);
  const knockout = listAt(out, 13 + rolls.length);
  return {
    min: at(0),
    max: at(1),
    critical: at(2) ? { min: at(3), max: at(4) } : null,
    hp: at(5),
    maxHp: at(6),
    type: at(7),
    effectiveness: at(8),
    accuracy: at(9),
    outcomes: { least: at(10), mean: at(11), chances: listAt(out, 14 + rolls.length + knockout.length) },
    rolls,
    knockout,
  };
}

type Solved = ReturnType<typeof solve>;
type Details = Pick<
  PokemonAttackResult,
  "steps" | "formula" | "effects" | "notes" | "remarks" | "sooner" | "text" | "quotedKnockout" | "recoil" | "drain"
>;

const wordKeys = lazyKeys([
  "steps",
  "formula",
  "effects",
  "notes",
  "remarks",
  "sooner",
  "text",
  "quotedKnockout",
  "recoil",
  "drain",
]);

const curveAndWordKeys = [...lazyKeys(["knockout"]), ...wordKeys];

function mainSeriesSpan(context: Context, attack: Attack): Span {
  const { min, max } = solve(context, [9, "mainSeries"], attack, 1);
  return { min, max };
}

const quoteOf = ({ assume }: Attack, { min, max, critical, maxHp, knockout }: Solved): Quote => ({
  landed: assume?.critical && critical ? { ...critical } : { min, max },
  maxHp,
  knockout,
});

function detailsOf(context: Context, attack: Attack, solved: Solved, mainSeries?: Span): Details {
  const { wire, encoder, edition } = context;
  const quoted = { ...attack, assume: { hit: true, critical: false, hits: attack.assume?.hits } };
  const quoter: Quoter = (asked, uses) => quoteOf(asked, solve(context, edition, asked, uses));
  const quotedKnockout = solve(context, edition, quoted).knockout;
  const luckless = attack.assume?.critical ? { ...attack, assume: { ...attack.assume, hit: true } } : quoted;
  const lucklessQuote =
    luckless === quoted ? quoteOf(quoted, { ...solved, knockout: quotedKnockout }) : quoter(luckless, 100);
  encoder.attack(edition, attack);
  const working: Working = unwrap(wire.core.working());
  const unlessNone = (span: Span): Span | null => (span.max === 0 && span.min === 0 ? null : span);
  return {
    ...workingText(edition, attack, working, solved),
    effects: effectsOf(attack, working, solved, mainSeries),
    ...attackNotes(context, attack, working, solved),
    text: lineOf(edition, attack, working, quoteOf(attack, solved), quoter),
    sooner: attack.assume?.hit === false ? undefined : whySooner(luckless, lucklessQuote, quoter),
    quotedKnockout,
    recoil: unlessNone(working.recoil),
    drain: unlessNone(working.drain),
  };
}

/** Most curves end within this many uses. The rest, like the words, cost far more and wait until they are read. */
const quickUses = 12;

function resultOf(context: Context, attack: Attack, typeSlugs: readonly string[]): PokemonAttackResult {
  const { edition } = context;
  const solved = solve(context, edition, attack, quickUses);
  const { min, max, critical, rolls, knockout, hp, maxHp, effectiveness, accuracy, type } = solved;
  const move = { name: attack.move.name, types: type === 0 ? [] : [typeSlugs[type] as string] };
  const [outcomes, { mean }] = [outcomesOf(solved.outcomes), solved.outcomes];
  const result = {
    min,
    max,
    critical,
    landed: quoteOf(attack, solved).landed,
    rolls,
    outcomes,
    mean,
    move,
    hp,
    maxHp,
    effectiveness,
    accuracy,
  } as PokemonAttackResult;
  if (edition[1] === "openmon") result.mainSeries = mainSeriesSpan(context, attack);
  const isWhole = knockout.at(-1) === 1;
  if (isWhole) result.knockout = knockout;
  return withLazyKeys(result, isWhole ? wordKeys : curveAndWordKeys, (key) =>
    key === "knockout"
      ? { knockout: solve(context, edition, attack).knockout }
      : detailsOf(context, attack, { ...solved, knockout: result.knockout }, result.mainSeries),
  );
}

export function attackCalls(context: Context): Pick<PokemonRules, "attack" | "sweep" | "leastEvs"> {
  const { wire, encoder, edition, dex, schemas } = context;
  const typeSlugs = wire.names("Type");

  return {
    attack: (input) => resultOf(context, parse(schemas.attack, input), typeSlugs),

    sweep(input) {
      const { defender, ...rest } = parse(schemas.sweep, input);
      const { all } = dex.species;
      const roster = encoder.roster(all, defender?.item);
      const first = { level: rest.attacker.level ?? defaultLevel, ...defender, species: rest.attacker.species };
      encoder.attack(edition, { ...rest, defender: first }, roster.length).set(roster, encoder.at.attack.size);
      const answer = wire.core.sweep(all.length);
      if (typeof answer === "object" && answer.field === "defender.hp") {
        throw new InputError("defender.hp", refusals.sweepHp());
      }
      const out = wire.outbox(answer);
      return all.map(({ name }, row): SweepRow => {
        const at = (index: number): number => out[row * 5 + index] as number;
        return { species: name, min: at(0), max: at(1), uses: at(2) || null, chance: at(3), maxHp: at(4) };
      });
    },

    leastEvs(input) {
      const { goal, uses, chance, ...attack } = parse(schemas.leastEvs, input);
      encoder.attack(edition, attack);
      const out = wire.outbox(wire.core.leastEvs(goal === "survive", uses, chance));
      return out.length === 0
        ? null
        : { evs: statsAt(out, 3), stat: stats[out[1] as number] as Stat, chance: out[0] as number };
    },
  };
}
