import { within } from "../../../lib/input-error.js";
import { titleCase } from "../../../lib/names.js";
import type { Learnset, PokemonMoveRecord, PokemonSpeciesRecord } from "../../../lib/pokemon/records.js";
import type { LightPokemonRules } from "../../../lib/pokemon/types.js";
import { generations, stats } from "../../../lib/pokemon/vocabulary.js";
import { moveEffects } from "../../../lib/pokemon/words/effects.js";
import { moveNotes } from "../../../lib/pokemon/words/notes.js";
import { load } from "../../../lib/registry.js";
import { oneOf, parse } from "../../../lib/schema.js";
import { generationOf, usualSpecies } from "../../../link/pokemon/format.js";
import type { Scenario } from "../../../link/scenario.js";
import type { GuideCard, OpenCard, Row, Section, Sheet } from "../../views/cards/sheet.js";
import { entryAt, matchupFacts, referenceTo, shared, statBars } from "../../views/cards/sheet-parts.js";
import { credit, editionOf } from "../credit.js";
import { abilityFacts, baseStatsIn, moveFacts } from "../dex/entry-facts.js";
import css from "../types.css?inline";

/** 0 is OpenMon. */
const rulesOf = shared((generation: number | "champions") =>
  generation ? load("pokemon", { generation, lazy: true }) : load("openmon", { lazy: true }),
);

const cardOf =
  (
    keysOf: (rules: LightPokemonRules) => OpenCard["keys"],
    sheetOf: (rules: LightPokemonRules, link: Scenario) => Sheet,
  ): GuideCard =>
  async (given, name) => {
    const generation = name === "openmon" ? 0 : generationOf(given);
    const rules = await rulesOf(generation);
    return {
      keys: { ...(generation !== 0 && { generation: "9" }), ...keysOf(rules) },
      sheetOf(link) {
        if (generation) within("generation", () => parse(oneOf(generations.map(String)), link.generation));
        return sheetOf(rules, link);
      },
      edition: editionOf(name, generation),
      credit,
      css,
    };
  };

const whenLearnt = (level: number): string => (level === 0 ? "On evolving" : `Lv ${level}`);

function learnsetSections(
  { dex }: LightPokemonRules,
  { levelUp, tm = [], egg = [], tutor = [] }: Partial<Learnset>,
): Section[] {
  const row = (slug: string): Row => ({ text: { kind: "move", slug, name: dex.moves.nameOf(slug) } });
  return [
    { title: "Level-up moves", rows: (levelUp ?? []).map(([at, move]) => ({ ...row(move), figure: whenLearnt(at) })) },
    { title: "TM moves", rows: tm.map(row) },
    { title: "Egg moves", rows: egg.map(row) },
    { title: "Tutor moves", rows: tutor.map(row) },
  ];
}

function speciesSheet(rules: LightPokemonRules, species: PokemonSpeciesRecord): Sheet {
  const { slug, types, baseStats } = species;
  const shape = stats.map((stat) => baseStats[stat]);
  const listed = baseStatsIn(rules.dex.generation, baseStats);
  const total = listed.reduce((sum, [, each]) => sum + each, 0);
  const first: Sheet = {
    subject: referenceTo("species", species),
    types,
    shape,
    stats: statBars(`Base stats, ${total} in all`, listed),
    facts: [
      ["Number", species.number ? `${species.number}` : undefined],
      ["Abilities", species.abilities.join(", ") || undefined],
      ["Weight", `${species.weight} kg`],
      ["Gender", species.gender && titleCase(species.gender)],
      ...matchupFacts("Takes", rules.dex.types.all, (type) => rules.effectiveness([type], types)),
      ...abilityFacts(rules, slug),
    ],
    sections: learnsetSections(rules, { levelUp: species.levelUp }),
    notes: rules.profile({ species: slug }).notes,
  };
  return { ...first, rest: async () => ({ ...first, sections: learnsetSections(rules, await rules.learnset(slug)) }) };
}

/** The rest of a move's facts are on its page. */
const chiefFacts = ["Power", "Accuracy", "PP", "Targets", "Recoil", "Drain", "Kind", "Contact"];

function moveSheet(rules: LightPokemonRules, move: PokemonMoveRecord): Sheet {
  const facts = moveFacts(move, rules.dex.generation);
  const learners = rules.dex.species.all.flatMap((species): Row[] => {
    const [level] = species.levelUp.find(([, slug]) => slug === move.slug) ?? [];
    const text = referenceTo("species", species);
    return level === undefined || species.isFanMade ? [] : [{ text, figure: whenLearnt(level) }];
  });
  // Moves of a fixed damage, or with a chart of their own, would be misdescribed by their type's multipliers.
  const dealt = (type: string): number =>
    rules.attack({
      attacker: { species: "mew" },
      defender: { species: { baseStats: plainStats, types: [type] } },
      move: move.slug,
    }).effectiveness;
  return {
    subject: referenceTo("move", move),
    types: move.types,
    caption: `${titleCase(move.category)} move`,
    says: moveEffects(move),
    facts: [
      ...chiefFacts.map((label) => [label, facts[label]?.toString()] as const),
      ...(move.power > 0 ? matchupFacts("Deals", rules.dex.types.all, dealt) : []),
    ],
    sections: [{ title: "Learnt by levelling", rows: learners }],
    notes: moveNotes(move),
  };
}

const plainStats = { hp: 80, atk: 80, def: 80, spa: 80, spd: 80, spe: 80 };

export const speciesCard = cardOf(
  ({ dex }) => ({ a: usualSpecies(dex) }),
  (rules, link) => speciesSheet(rules, entryAt(link, "a", rules.dex.species)),
);

export const moveCard = cardOf(
  () => ({ move: "earthquake" }),
  (rules, link) => moveSheet(rules, entryAt(link, "move", rules.dex.moves)),
);
