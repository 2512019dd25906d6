import { listOf, titleCase } from "../../names.js";
import type { Edition } from "../encoder.js";
import type { Attack, Monster } from "../input.js";
import { trainingIn } from "../vocabulary.js";
import { type Circumstance, circumstancesOf, type Role } from "./circumstances.js";
import { afterWords, damageWords, oddsWords } from "./line-figures.js";
import { idleAmong, type Quote, type Quoter } from "./trial.js";
import type { Working } from "./working.js";

/**
 * The line to paste into chat, in the form that Smogon's calculator has made the custom. It names whatever its figures
 * depend on, and nothing else.
 */

export interface LineSource {
  edition: Edition;
  attack: Attack;
  /** The move as it is first used, and the type that it then has. */
  used: Attack["move"];
  type: string;
  working: Working;
  /** The true odds, as far as the use on which the quoted ones begin. */
  quote: Quote;
  /** The odds if it always hits and is never critical by chance, as far as that use. */
  quoted: readonly number[];
  quoter: Quoter;
}

/** The circumstance behind each cause that the working shows, as `role key`. */
const causes: Partial<Record<Working["stoppedBy"], string>> = {
  userAbility: "attacker ability",
  targetAbility: "defender ability",
  userItem: "attacker item",
  targetItem: "defender item",
  helpingHand: "attacker helpingHand",
  weather: "weather",
  terrain: "terrain",
  spread: "doubles",
};

/** The parts that are there, with `separator` between them. It is quicker than `filter` and `join`. */
function joined(separator: string, parts: readonly (string | false | undefined)[]): string {
  let all = "";
  for (const part of parts) if (part) all = all ? all + separator + part : part;
  return all;
}

const usesFormula = ({ stoppedBy, category, isFixed }: Working): boolean =>
  stoppedBy === "none" && category !== "status" && !isFixed;

function statsRead({ move, field }: Attack, working: Working, { landed }: Quote): Record<Role, string[]> {
  const read: Record<Role, string[]> = { attacker: [], defender: landed.max > 0 ? ["hp"] : [] };
  const areSwapped = field?.wonderRoom || field?.attackerSide?.powerTrick || field?.defenderSide?.powerTrick;
  if (!usesFormula(working) || areSwapped) return read;
  read[move.rule === "foulplay" ? "defender" : "attacker"].push(working.attackStat);
  read.defender.push(working.defenceStat);
  return read;
}

/** What the working shows needs no trial, nor do the stats that the formula reads. */
function bearingOn({ attack, used, working, quote, quoter }: LineSource): Circumstance[] {
  const read = statsRead({ ...attack, move: used }, working, quote);
  const shown = working.factors.map(({ cause }) => causes[cause]);
  if (working.isBurned) shown.push("attacker status");
  const mayBeCritical = working.criticalChance > 0 && working.criticalChance < 1;
  const isSure = ({ role, key }: Circumstance): boolean => {
    if (role) return read[role].includes(key) || (shown.length > 0 && shown.includes(`${role} ${key}`));
    if (key === "hit") return quote.landed.max > 0 && (used.accuracy ?? 1) < 1;
    // Critical hits hasten nearly every knockout, so players say when they leave them out.
    const barsCriticals = key === "critical" && attack.assume?.critical === false;
    return barsCriticals ? mayBeCritical && quote.knockout[0] !== 1 : shown.includes(key);
  };
  const all = circumstancesOf(attack, read);
  const idle = idleAmong(
    quoter,
    attack,
    quote,
    all.filter((each) => !isSure(each)),
  );
  return all.filter((each) => !idle.includes(each));
}

function speciesWords({ species: { name, isCustom, types, baseStats } }: Monster): string {
  return isCustom ? `${name} [${types.map(titleCase).join("/")}, base ${Object.values(baseStats).join("/")}]` : name;
}

function moveWords({ attack: { move, assume }, used, type, working }: LineSource): string {
  const { name, isCustom, category, accuracy = 1, hits, rule } = used;
  const own = working.factors.filter(({ cause, part }) => cause === "move" && part === "power");
  const power = own.reduce((product, { value }) => product * value, working.listedPower);
  const showsType = isCustom || (rule === "weatherball" && type !== used.type);
  const kind = [
    usesFormula(working) && (isCustom || power !== used.power) && `${Math.round(power * 10) / 10} BP`,
    showsType && titleCase(type === "none" ? "typeless" : type),
    isCustom && category,
  ];
  const details = joined(", ", [
    joined(" ", kind),
    isCustom && accuracy < 1 && `${Math.round(accuracy * 100)}% accuracy`,
    hits !== 1 && `${assume?.hits ?? [hits].flat().join(" to ")} hits`,
    rule === "foulplay" && "with the target’s Attack",
    used !== move && move.isCustom && `from ${move.name}`,
  ]);
  return details ? `${name} (${details})` : name;
}

const wordsOf = (all: readonly Circumstance[], separator: string): string =>
  all.length === 0
    ? ""
    : joined(
        separator,
        all.map(({ words }) => words),
      );

const isForm = ({ key }: Circumstance): boolean => key === "tera" || key === "dynamax" || key === "gigantamax";

/** The circumstances that are still to be worded. */
class Unsaid {
  constructor(private readonly rest: Circumstance[]) {}

  take(role: Role | undefined, holds: (each: Circumstance) => unknown): Circumstance[] {
    const { rest } = this;
    const taken: Circumstance[] = [];
    for (let at = 0; at < rest.length; at++) {
      const each = rest[at] as Circumstance;
      if (each.role !== role || !holds(each)) continue;
      taken.push(each);
      rest.splice(at--, 1);
    }
    return taken;
  }

  has(role: Role | undefined, key: string): boolean {
    return this.take(role, (each) => each.key === key).length > 0;
  }

  words(role: Role | undefined, place?: Circumstance["place"], separator = " "): string {
    return wordsOf(
      this.take(role, (each) => !place || each.place === place),
      separator,
    );
  }

  /** Those that `phrases` has words for, in its order. */
  phrased(role: Role | undefined, phrases: Record<string, string>, separator = " "): string {
    const taken = this.take(role, ({ key }) => key in phrases);
    if (taken.length === 0) return "";
    return joined(
      separator,
      Object.keys(phrases).map((key) => taken.some((each) => each.key === key) && phrases[key]),
    );
  }
}

const attackerPhrases = {
  helpingHand: "Helping Hand",
  flowerGift: "with an ally's Flower Gift",
  steelySpirit: "with an ally's Steely Spirit",
  battery: "Battery boosted",
  powerSpot: "Power Spot boosted",
  charge: "Charge boosted",
};

const defenderPhrases = {
  reflect: "through Reflect",
  lightScreen: "through Light Screen",
  flowerGift: "with an ally's Flower Gift",
  friendGuard: "with an ally's Friend Guard",
  auroraVeil: "with an ally's Aurora Veil",
};

/** "+1 252+ Atk Choice Band burned Garchomp (90 HP left)". */
function sideWords({ attack, edition }: LineSource, role: Role, unsaid: Unsaid): string {
  const monster = attack[role];
  const usual = trainingIn({ loadedAs: edition[1] === "champions" ? "champions" : 9 }).level;
  const { level = usual, status } = monster;
  const isBurned = role === "attacker" && status === "burn" && unsaid.has(role, "status");
  const isProtected = unsaid.has(role, "protect");
  const form = wordsOf(unsaid.take(role, isForm), " ");
  const asides = unsaid.words(role, "aside", ", ");
  return joined(" ", [
    unsaid.words(role, "stage").replaceAll("−", "-"),
    level === usual ? "" : `Lvl ${level}`,
    unsaid.words(role, "spread", " / "),
    unsaid.words(role, "title"),
    isBurned ? "burned" : "",
    isProtected ? "protected" : "",
    form,
    speciesWords(monster),
    asides && `(${asides})`,
  ]);
}

function skyWords({ field }: Attack, unsaid: Unsaid): string {
  if (!field) return "";
  const sky = unsaid.phrased(
    undefined,
    {
      weather: titleCase(field.weather ?? ""),
      terrain: `${titleCase(field.terrain ?? "")} Terrain`,
    },
    " and ",
  );
  return sky && `in ${sky}`;
}

function editionWords([generation, formula]: Edition): string {
  if (formula === "openmon") return "in OpenMon";
  if (formula === "champions") return "in Champions";
  return generation === 9 ? "" : `in generation ${generation}`;
}

export function lineOf(source: LineSource): string {
  const { attack, used, quote, quoted } = source;
  const { move, assume, attacker } = attack;
  const unsaid = new Unsaid(bearingOn(source));
  const dealsDamage = quote.landed.max > 0;

  // The move's name and figures say these.
  if (used !== move) unsaid.take("attacker", ({ key }) => /^zMove$|max$/.test(key));
  unsaid.has(undefined, "hits");
  const isCritical = assume?.critical && unsaid.has(undefined, "critical");
  const pins = unsaid.take(undefined, ({ key }) => dealsDamage && (key === "hit" || key === "critical"));
  const endsWell = dealsDamage && quoted.some(Boolean);
  const after = unsaid.take("defender", (each) => endsWell && afterWords(attack, each));
  const boosts = unsaid.phrased("attacker", attackerPhrases);
  const shields = unsaid.phrased("defender", defenderPhrases);

  const described = joined(" ", [
    sideWords(source, "attacker", unsaid),
    boosts,
    `${moveWords(source)} vs.`,
    sideWords(source, "defender", unsaid),
    skyWords(attack, unsaid),
    shields,
    isCritical && "on a critical hit",
    unsaid.words(undefined),
    editionWords(source.edition),
  ]);
  const start = `${described}: ${damageWords(quote)}`;
  if (!dealsDamage) return start;

  // Hazards come before what each turn brings.
  const isHazard = ({ words }: Circumstance): number => Number(words.startsWith("after "));
  if (after.length > 1) after.sort((one, other) => isHazard(other) - isHazard(one));
  const suffered = after.map((each) => afterWords(attack, each) as string);
  const { usual, truly } = oddsWords(quoted, quote.knockout);
  const outlasts = used !== move && quoted.length > (attacker.zMove ? 1 : 3);
  const asides = joined("; ", [outlasts && `then ${move.name}`, wordsOf(pins, "; "), truly]);
  const ending = suffered.length > 0 && `after ${listOf(suffered, "and")}`;
  return `${start} -- ${joined(" ", [usual, ending, asides && `(${asides})`])}`;
}
