import { factsThatApply, formatNumber, formatRange, formatSigned, plural } from "../../format.js";
import { titleCase } from "../../names.js";
import type * as records from "../dataset.js";
import type { Dex } from "../dex.js";
import type { GameRules } from "../game/types.js";
import { statNames, stats } from "../vocabulary.js";
import type { EncounterRecord, EvolutionRecord, TrainerRecord } from "../world/records.js";
import { canonical } from "./canonical.js";
import { asWritten, conditionsText, effectText, percent, spaced, techniqueText } from "./words.js";

/** What each kind of record is compared by. */

export interface Trait {
  /** Pairs it with its counterpart; the label by default. */
  key?: string;
  label: string;
  /** What is compared. It names by slug, so that a new name is one change and not one for each mention. */
  value: unknown;
  text: string;
  /** For one of a list, which a record may gain or lose: what follows "Now" and "No longer". */
  having?: string;
  /** The name of that list, if its order matters. */
  orderedIn?: string;
  /** As the game writes it, for a change that the words do not show. */
  exact?: string;
  /** The type that it is about, with which it goes. */
  type?: string;
  /** Its text where the other side alone has it. */
  otherwise?: string;
  /** Said of a new record too. */
  isMain?: boolean;
}

const trait = (label: string, value: unknown, text = String(value)): Trait => ({ label, value, text });
const main = (each: Trait): Trait => ({ ...each, isMain: true });
const number = (label: string, value: number): Trait => trait(label, value, formatNumber(value, 4));
const times = (factor: number): string => `×${formatNumber(factor, 4)}`;
const typesOf = (types: string[], dex: Dex): Trait =>
  main(trait("Type", types, types.map((slug) => dex.types.nameOf(slug)).join("/") || "none"));

/** Rows that share a key are one member. */
function members<Row>(rows: readonly Row[], describe: (row: Row) => Required<Pick<Trait, "key">> & Trait): Trait[] {
  const found = new Map<string, Trait[]>();
  for (const each of rows.map(describe)) found.set(each.key, [...(found.get(each.key) ?? []), each]);
  return [...found.values()].map((group) => ({
    ...(group[0] as Trait),
    value: group.map(({ value }) => value),
    text: group.map(({ text }) => text).join("; "),
    having: group[0]?.having ?? group[0]?.label,
    exact: group.map(({ exact, value }) => exact ?? canonical(value)).join("; "),
  }));
}

const factors = (table: Record<string, number>, label: (key: string) => string, isByType = true): Trait[] =>
  Object.entries(table).flatMap(([key, value]) =>
    value === 1
      ? []
      : {
          key: `×${key}`,
          label: label(key),
          value,
          ...(isByType && { type: key }),
          text: times(value),
          otherwise: times(1),
        },
  );

const statChanges = (changes: records.StatChanges = {}): Trait[] =>
  stats.flatMap((stat) => {
    const { step, operation = "+", value } = changes[stat] ?? {};
    const sign = { "+": "+", "-": "−", "*": "×", "/": "÷" }[operation];
    const text = step === undefined ? value !== undefined && `${sign}${value}` : `${formatSigned(step)} stage`;
    return text ? { ...trait(`Changes ${statNames[stat]} by`, text), otherwise: "nothing" } : [];
  });

function effects(
  record: Pick<records.ItemRecord, "effects" | "conditions">,
  dex: Dex,
  words = (effect: records.Effect): string => effectText(effect, dex),
): Trait[] {
  const { conditions = [] } = record;
  return [
    ...members(record.effects, (effect) => {
      const [name, ...parameters] = effect;
      const wording = {
        label: "Effect",
        having: "has an effect",
        text: words(effect),
        exact: asWritten(name, parameters),
      };
      return {
        key: name === "give" ? `give ${parameters[0]}` : `effect ${name}`,
        value: effect,
        orderedIn: "effects",
        ...wording,
      };
    }),
    trait("Usable", conditions, conditionsText(conditions, dex)),
  ];
}

const stageNames = { basic: "basic", stage1: "stage 1", stage2: "stage 2", standalone: "standalone" };

export const speciesTraits = (species: records.SpeciesRecord, dex: Dex): Trait[] => [
  typesOf(species.types, dex),
  main(trait("Shape", species.shape, dex.shapes.nameOf(species.shape))),
  trait("Stage", stageNames[species.stage]),
  number("Number", species.number),
  number("Catch rate", species.catchRate),
  trait("Catch resistance", formatRange(...species.catchResistance)),
  ...members(species.learnset, ([level, slug, method = "level_up", stage]) => {
    const ways: Record<string, string> = { level_up: `level ${level}`, fallback: "as a last resort" };
    const way = Object.hasOwn(ways, method)
      ? ways[method]
      : `by ${method === "tm" ? "TM" : spaced(method)}, level ${level}`;
    const text = `${way}${stage ? `, only at ${stageNames[stage]}` : ""}`;
    // Of those of one level, the order decides which it forgets first.
    return {
      key: `learns ${slug}`,
      orderedIn: "techniques",
      label: `learns ${dex.moves.nameOf(slug)}`,
      value: text,
      text,
    };
  }),
];

export const techniqueTraits = (technique: records.TechniqueRecord, dex: Dex): Trait[] => [
  typesOf(technique.types, dex),
  main(trait("Range", technique.range)),
  main(number("Power", technique.power)),
  main(trait("Accuracy", technique.accuracy, percent(technique.accuracy))),
  trait("Chance of its effects", technique.potency, percent(technique.potency)),
  number("Healing power", technique.healingPower),
  trait("Recharge", technique.recharge, plural(technique.recharge, "round")),
  trait("Speed tier", technique.speed, technique.speed === 0 ? "0" : formatSigned(technique.speed)),
  trait("Sort", technique.sort),
  trait("Target", [...technique.target].sort().map(spaced).join(", ") || "none"),
  ...effects(technique, dex, (effect) => techniqueText(technique, effect, dex)),
  ...statChanges(technique.statChanges),
];

export const typeTraits = ({ against }: records.TypeRecord, dex: Dex): Trait[] =>
  factors(against, (slug) => `Against ${dex.types.nameOf(slug)}`).map(main);

export const shapeTraits = (shape: records.ShapeRecord): Trait[] =>
  stats.map((stat) => main(number(statNames[stat], shape.stats[stat])));

export const tasteTraits = ({ kind, multipliers, rarity = 1 }: records.TasteRecord): Trait[] =>
  [
    trait("Kind", kind),
    number("Weight when drawn", rarity),
    ...factors(multipliers, (stat) => statNames[stat as keyof typeof statNames], false),
  ].map(main);

export function statusTraits(status: records.StatusRecord, dex: Dex): Trait[] {
  const { onTechniqueUse: next } = status;
  const onArrival = (fate?: string): string => (fate ? `it is ${fate}` : "the newcomer is blocked");
  return [
    main(trait("Kind", status.category ?? "none")),
    trait("Lasts", status.duration, status.duration === 0 ? "no set time" : plural(status.duration, "turn")),
    trait("On a positive status", onArrival(status.onPositive)),
    trait("On a negative status", onArrival(status.onNegative)),
    trait("A technique leads to", next, next ? (dex.statuses.find(next) ?? dex.moves.find(next))?.name : "nothing"),
    ...effects(status, dex),
    ...statChanges(status.statChanges).map(main),
    ...factors(status.typeMultipliers ?? {}, (slug) => `On a ${dex.types.nameOf(slug)} type`),
  ];
}

export const itemTraits = (item: records.ItemRecord, dex: Dex): Trait[] => [
  main(trait("Kind", item.kind)),
  trait("Experience for its holder", spaced(item.rewardMethod ?? "as usual")),
  ...effects(item, dex),
  ...statChanges(item.statChanges),
];

export const ballTraits = ({ modifier, favours, rule }: records.BallRecord): Trait[] => [
  main(trait("Catch bonus", modifier ?? 1, times(modifier ?? 1))),
  trait("Favours", favours, favours ? `${titleCase(favours[1])} (${favours[0]})` : "nothing"),
  trait("Special rule", rule ?? "none"),
];

export function trainerTraits(trainer: TrainerRecord, dex: Dex, placeName: (slug: string) => string): Trait[] {
  const { party, bag = [], variant } = trainer;
  const monsters = party.map(({ species, level, extraMoves = [] }) => {
    const extras = extraMoves.map((slug) => dex.moves.nameOf(slug)).join(" and ");
    return `${dex.species.nameOf(species)} Lv ${level}${extras && ` with ${extras}`}`;
  });
  const plainParty = party.map(({ species, level, extraMoves = [] }) => [species, level, extraMoves]);
  const stock = bag.map(({ item, count }) => `${count} × ${dex.items.nameOf(item)}`);
  const when =
    variant?.dependsOn === "variable" ? `${variant.key} is ${variant.value}` : variant && `way ${variant.way}`;
  return [
    main(trait("Party", plainParty, monsters.join(", "))),
    trait("Place", trainer.place, placeName(trainer.place)),
    trait("Battle", trainer.format),
    number("Prize for each level", trainer.prizePerLevel),
    trait("Experience", trainer.experienceModifier, times(trainer.experienceModifier)),
    trait("Bag", bag, stock.join(", ") || "empty"),
    trait("Met when", when ?? "always"),
    trait("Place in a run of fights", trainer.numberInRun ?? "none"),
  ];
}

export function encounterTraits(rows: readonly EncounterRecord[], dex: Dex): Trait[] {
  const byTime = (time?: string): string => (time ? ` by ${time}` : "");
  const chances = new Map<string, Set<string>>();
  for (const { time, chance, per = "step" } of rows) {
    const label = `Chance of a fight${byTime(time)}`;
    if (chance !== undefined) chances.set(label, (chances.get(label) ?? new Set()).add(`${chance}% a ${per}`));
  }
  const wild = members(rows, ({ species, time, scripted, rate, minLevel, maxLevel, experienceModifier }) => {
    const text = factsThatApply([
      `Lv ${formatRange(minLevel, maxLevel)}`,
      scripted && "scripted",
      rate !== undefined && `weight ${formatNumber(rate, 4)}`,
      experienceModifier !== 1 && `experience ${times(experienceModifier)}`,
    ]).join(", ");
    return { key: `${species} ${time}`, label: `has ${dex.species.nameOf(species)}${byTime(time)}`, value: text, text };
  });
  return [
    ...[...chances].map(([label, texts]) => ({ ...trait(label, [...texts].sort().join(", ")), otherwise: "unknown" })),
    // The order of a table's rows means nothing.
    ...wild.map((each) => main({ ...each, value: (each.value as string[]).toSorted() })),
  ];
}

/** @param ways All of one species. */
export function evolutionTraits(ways: readonly EvolutionRecord[], { dex, guide }: GameRules): Trait[] {
  // Without conditions, they may be a mod's own, of which the guide knows nothing.
  const from = ways.find(({ conditions }) => conditions?.length)?.species;
  const told = from ? guide.species(from).evolutions.filter((each) => each.from.slug === from) : [];
  return members(ways, (way) => {
    const { into, level, conditions = [] } = way;
    const text = told[ways.indexOf(way)]?.when.text ?? (level ? `at level ${level}` : "at no set level");
    // An item's weights matter only for the chances that they make, which the words give.
    const value = conditions.some(({ kind }) => kind === "item") ? text : [level, conditions];
    return { key: into, label: `evolves into ${dex.species.nameOf(into)}`, value, text, isMain: true };
  });
}
