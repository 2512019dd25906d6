import { formatBuffs } from "../../lib/go/buff-words.js";
import type { GoMoveRecord, GoMoveUse } from "../../lib/go/move-types.js";
import { formatPace, markNames } from "../../lib/go/move-words.js";
import type { LightGoRules } from "../../lib/go/types.js";
import { levels, statNames, stats } from "../../lib/go/vocabulary.js";
import { renamingFields, within } from "../../lib/input-error.js";
import { nameKey, titleCase } from "../../lib/names.js";
import { toNumber } from "../../lib/number-text.js";
import { load } from "../../lib/registry.js";
import { battleKindNames, learnersOf, learntBestFirst } from "../../link/go/learnsets.js";
import { movesInUse } from "../../link/go/moves.js";
import type { Scenario } from "../../link/scenario.js";
import type { Fact, GuideCard, OpenCard, Row, Sheet } from "../views/cards/sheet.js";
import { entryAt, joined, matchupFacts, referenceTo, shared, statBars } from "../views/cards/sheet-parts.js";
import { creditOf } from "./credit.js";
import css from "./go.css?inline";

const rulesOf = shared((name: "go") => load(name, { lazy: true }));

const cardOf =
  (keys: OpenCard["keys"], sheetOf: (rules: LightGoRules, link: Scenario) => Sheet): GuideCard =>
  async () => {
    const rules = await rulesOf("go");
    return { keys, sheetOf: (link) => sheetOf(rules, link), edition: "Pokémon GO", credit: creditOf(rules.dex), css };
  };

const uses: readonly GoMoveUse[] = ["trainer", "raid"];

function figuresOf(move: GoMoveRecord, use: GoMoveUse): string {
  const buffs = use === "trainer" && formatBuffs(move);
  return `${move[use].power} power, ${formatPace(move, use)}${buffs ? `; ${buffs}` : ""}`;
}

function speciesSheet(rules: LightGoRules, link: Scenario): Sheet {
  const species = entryAt(link, "a", rules.dex.species);
  const { slug, types, baseStats } = species;
  const monster = { species: slug, level: toNumber(link["a.level"] ?? "") as number };
  const profile = within("a", () => rules.profile(monster));
  const earlier = rules.dex.species.all.filter(({ evolutions, megas }) => [...evolutions, ...megas].includes(slug));
  const later = rules.evolutions(monster).map(({ species: next, name, cp }): Row => {
    const text = referenceTo("species", { slug: next, name });
    return { text, pictured: text, figure: `${cp} CP` };
  });
  const learnt = learntBestFirst(rules, monster, "trainer");
  const moveRows = (isFast: boolean): Row[] =>
    learnt
      .filter(({ move }) => move.isFast === isFast)
      .map(({ move, mark }) => ({
        text: [referenceTo("move", move), " ", { types: [move.type] }],
        figure: mark && markNames[mark],
        detail: `${figuresOf(move, "trainer")}. In raids: ${figuresOf(move, "raid")}`,
      }));
  const bestFor = (use: GoMoveUse): Fact => [
    use === "trainer" ? "Best in leagues" : "Best in raids",
    joined(movesInUse(rules, monster, use).map((move) => referenceTo("move", move))),
  ];
  return {
    subject: referenceTo("species", species),
    types,
    shape: Object.values(baseStats),
    stats: statBars(
      `Base stats. At level ${profile.level}, with the best IVs: ${profile.stats.cp} CP and ${profile.stats.hp} HP`,
      stats.map((stat) => [statNames[stat], baseStats[stat]]),
    ),
    facts: [
      ["Number", `${species.number}`],
      ["Top CP", `${rules.stats({ species: slug, level: levels.poweredUp }).cp}, at level ${levels.poweredUp}`],
      ...uses.map(bestFor),
      ["Comes from", joined(earlier.map((each) => referenceTo("species", each)))],
      ...matchupFacts("Takes", rules.dex.types.all, (type) => rules.effectiveness([type], types)),
    ],
    sections: [
      { title: "Becomes", rows: later, isOpen: true },
      { title: "Fast moves", rows: moveRows(true) },
      { title: "Charged moves", rows: moveRows(false) },
    ],
    notes: [...profile.notes, ...(learnt.length > 0 ? ["The best moves are by Tuxcalc’s estimate."] : [])],
  };
}

const mostUsers = 10;

const dealing = (rules: LightGoRules, type: string): Fact[] =>
  matchupFacts("Deals", rules.dex.types.all, (other) => rules.effectiveness([type], [other]));

function realMoveSheet(rules: LightGoRules, link: Scenario): Sheet {
  const move = entryAt(link, "move", rules.dex.moves);
  const learners = learnersOf(rules, move).map(({ species, mark }): Row => {
    const text = referenceTo("species", species);
    return { text, pictured: text, figure: mark && markNames[mark] };
  });
  return {
    subject: referenceTo("move", move),
    types: [move.type],
    caption: move.isFast ? "Fast move" : "Charged move",
    facts: [...uses.map((use): Fact => [battleKindNames[use], figuresOf(move, use)]), ...dealing(rules, move.type)],
    sections: [{ title: "Learnt by", rows: learners }],
    notes: [],
  };
}

/** Given a type and a power, `move` only heads the card. */
function ownMoveSheet(rules: LightGoRules, link: Scenario): Sheet {
  const { slug: type } = entryAt(link, "move.type", rules.dex.types);
  const move = { type, power: (link["move.power"] && toNumber(link["move.power"])) as number };
  const defender = { species: link.b ?? "" };
  const damageBy = (species: string): number =>
    renamingFields(
      (field) => field.replace("defender.species", "b"),
      () => rules.attack({ attacker: { species }, defender, move }).max,
    );
  const users = rules.dex.species.all
    .filter(({ types, isPredicted }) => !isPredicted && types.some((each) => each === type))
    .sort((a, b) => b.baseStats.attack - a.baseStats.attack)
    .slice(0, mostUsers)
    .map((species): Row => ({ text: referenceTo("species", species), figure: `${damageBy(species.slug)} HP` }));
  const name = link.move && nameKey(link.move) !== "custom" ? link.move : `${titleCase(type)} move`;
  const foe = referenceTo("species", entryAt(link, "b", rules.dex.species));
  return {
    subject: { kind: "move", slug: nameKey(name), name },
    types: [type],
    facts: [["Power", `${move.power}`], ...dealing(rules, type)],
    sections: [{ title: `Hardest ${titleCase(type)} hitters`, rows: users }],
    notes: [
      `Their damage is to ${foe.name} in a gym or raid, both at level ${levels.usual}. Which can learn it is not known.`,
    ],
  };
}

export const speciesCard = cardOf({ a: "machoke", "a.level": `${levels.usual}` }, speciesSheet);

/** Type and power have no defaults, which would pass for the figures of the move that a page is named for. */
export const moveCard = cardOf(
  { move: undefined, "move.type": undefined, "move.power": undefined, b: "snorlax" },
  (rules, link) => (link.move && !link["move.type"] && !link["move.power"] ? realMoveSheet : ownMoveSheet)(rules, link),
);
