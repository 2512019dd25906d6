import { InputError } from "../../input-error.js";
import type { Condition, Effect, StatChange, StatChanges } from "../dataset.js";
import { stats } from "../vocabulary.js";
import * as read from "./fields.js";
import { modFindings, modProblems } from "./remarks.js";

/** The parts that techniques and statuses share, in their 2026 spelling. */

const parametersOf = (fields: read.Fields): string[] =>
  (fields.get("parameters", read.list(read.word, 16)) ?? []).map((each) => each.toLowerCase());

const sidesOf2025 = new Map([
  ["user", "own_monster"],
  ["target", "enemy_monster"],
]);

const effect = read.mapping((fields): Effect => {
  const name = fields.need("type", read.slug);
  const parameters = parametersOf(fields);
  const [first = "", ...rest] = parameters;
  if (name === "cooldown") return ["cooldown_modifier", sidesOf2025.get(first) ?? first, ...rest];
  if ((name === "poisoned" || name === "burnt") && parameters.length === 1) return [name, first, "weakest"];
  return [name, ...parameters];
});

export const effects = read.list(effect, 8);

export const conditions = read.list(
  read.mapping(
    (fields): Condition => [
      fields.get("operator", read.oneOf(["is", "not"])) ?? "is",
      fields.need("type", read.slug),
      ...parametersOf(fields),
    ],
  ),
  16,
);

const operation: read.Read<StatChange["operation"]> = (value) => {
  const sign = read.word(value);
  if (sign === "+" || sign === "-" || sign === "*" || sign === "/") return sign;
  throw new InputError("", modProblems.notOperation());
};

const statChange = (note: read.Note): read.Read<StatChange> =>
  read.mapping((fields) => {
    const step = fields.get("step", read.whole(-6, 6));
    const flat = {
      operation: fields.get("operation", operation) ?? "+",
      value: fields.get("value", read.decimal(-9999, 9999)) ?? 0,
    };
    if (flat.operation === "/" && flat.value === 0) throw new InputError("value", modProblems.divisionByZero());
    fields.noteRest(note, "", { max_deviation: 0, max_step_limit: 6, scaling_mode: "nonlinear" });
    return step === undefined ? flat : { step };
  });

/** From `stat_modifiers`, or from 2025's `statspeed`, `statmelee` and so on. */
export function statChangesOf(fields: read.Fields, note: read.Note): StatChanges | undefined {
  const collect = (from: read.Fields, prefix: string): StatChanges =>
    read.given(Object.fromEntries(stats.map((stat) => [stat, from.get(prefix + stat, statChange(note))])));
  const old = collect(fields, "stat");
  const current = fields.get(
    "stat_modifiers",
    read.mapping((modifiers) => {
      const changes = collect(modifiers, "");
      modifiers.noteRest(note, "");
      return changes;
    }),
  );
  return current || Object.keys(old).length > 0 ? { ...old, ...current } : undefined;
}

/** The product, or what else `combine` makes, of the `modifiers` on each value of one attribute. */
export function multipliersOn(
  attribute: string,
  key: read.Read<string>,
  most: number,
  combine: (a: number, b: number) => number,
  note: read.Note,
): read.Read<Record<string, number>> {
  return (value) => {
    const multipliers = new Map<string, number>();
    const add = read.mapping((fields) => {
      if (fields.need("attribute", read.slug) !== attribute) return note(modFindings.otherModifiers({ attribute }));
      const multiplier = fields.need("multiplier", read.decimal(0, most));
      for (const each of fields.need("values", read.list(key, 100))) {
        const earlier = multipliers.get(each);
        multipliers.set(each, read.decimal(0, most)(earlier === undefined ? multiplier : combine(earlier, multiplier)));
      }
    });
    read.list(add, 100)(value);
    return Object.fromEntries(multipliers);
  };
}
