import { longestName, nameKey, suggestion } from "../../names.js";
import * as is from "../../schema.js";
import type { PokemonMonster, PokemonRules } from "../types.js";
import { genders, natures, type Stat, shortStatNames, teraTypes, types } from "../vocabulary.js";
import { generationOfTeam, type Heading, isBlank } from "./heading.js";
import { impliedIvs } from "./hidden-power.js";
import { lookUp, Mistake, mistake, objectionTo } from "./mistake.js";
import { readSpread, type Spread } from "./spread.js";
import type { ImportedSet, SetExtras, SetTeam } from "./types.js";

/** A set while its lines are read. Each method throws a `Mistake` for a line that it cannot take. */
export class Draft {
  readonly monster: Omit<PokemonMonster, "species" | "moves"> = {};
  readonly moves: string[] = [];
  readonly extras: SetExtras = {};
  readonly notes: string[] = [];
  readonly #given = new Set<string>();
  #species?: string;
  #nickname?: string;
  /** Whether any line was a move, good or bad. */
  hasMoves = false;
  hasMistake = false;

  constructor(
    readonly rules: PokemonRules,
    readonly line: number,
    readonly team?: SetTeam,
  ) {}

  readSpecies({ species, nickname, gender, isGigantamax }: Heading): void {
    const { slug, name } = lookUp("species", this.rules.dex.species, species);
    this.#species = slug;
    if (nameKey(species) !== nameKey(name)) this.extras.form = species;
    if (isGigantamax) this.extras.gigantamax = true;
    if (gender) this.monster.gender = genders.find(gender)?.slug;
    this.#nickname = nickname && checked("the nickname", is.text(longestName), nickname);
  }

  readMove(written: string): void {
    this.hasMoves = true;
    if (written === "") return;
    const { slug } = lookUp("move", this.rules.dex.moves, written, () => this.rules.move(written));
    if (this.moves.length === 4) throw mistake(`a set has at most 4 moves, and ${is.quoted(written)} is a fifth`);
    this.moves.push(slug);
  }

  read(label: string, value: string): void {
    const known = labelOf(label);
    if (!known) {
      const nearest = (): string => suggestion(label, Object.keys(readers));
      throw new Mistake(() => `${is.quoted(label)} is not part of a set; ${nearest()}`);
    }
    if (this.#given.has(known)) throw mistake(`${known} is given twice in the set that starts on line ${this.line}`);
    this.#given.add(known);
    readers[known]?.(this, value);
  }

  /** Takes figures if the API does, so that their limits are stated once. */
  take(what: string, figures: Partial<PokemonMonster>): void {
    const objection = objectionTo(() => this.rules.stats({ species: "mew", ...figures }));
    const stat = shortStatNames[objection?.field.split(".")[1] as Stat];
    if (objection) throw mistake(`${stat ? `${stat} in ` : ""}${what} ${objection.problem}`);
    Object.assign(this.monster, figures);
  }

  /** Nothing, if any of its lines was wrong: half a set would give a wrong answer that looks right. */
  finished(): ImportedSet | undefined {
    const { rules, extras, notes, line, team } = this;
    if (this.hasMistake || !this.#species) return undefined;
    const typed = extras.hiddenPower && rules.dex.moves.find(`Hidden Power ${extras.hiddenPower}`)?.slug;
    const moves = this.moves.map((move) => (typed && nameKey(move) === "hiddenpower" ? typed : move));
    const ivs = this.monster.ivs ? undefined : impliedIvs(this.moves);
    const writtenFor = generationOfTeam(team) ?? rules.dex.generation;
    if (ivs) notes.push("It gives no IVs, so it has Showdown’s usual ones for its Hidden Power.");
    if (moves.length === 0) notes.push("It lists no moves, so it has its latest level-up moves.");
    if (extras.gigantamax) notes.push("Gigantamax is kept for export, but is not supported yet.");
    if (writtenFor !== rules.dex.generation) {
      notes.push(`Its team is for generation ${writtenFor}, but is read as generation ${rules.dex.generation}.`);
    }
    const monster = { species: this.#species, ...this.monster, ...(ivs && { ivs }), ...(moves[0] && { moves }) };
    return { ...(this.#nickname && { nickname: this.#nickname }), monster, extras, ...(team && { team }), line, notes };
  }
}

function checked<Output>(what: string, schema: is.Schema<Output>, value: unknown): Output {
  const objection = objectionTo(() => is.parse(schema, value));
  if (objection) throw mistake(`${what} ${objection.problem}`);
  return is.parse(schema, value);
}

/** Text that is no number stays text, so that the message can quote it. */
const numberIn = (text: string): number => (/^\d+$/.test(text) ? Number(text) : text) as number;

const isYes = (what: string, text: string): boolean => checked(what, is.oneOf(["Yes", "No"]), text) === "Yes";

function natureMarked({ raised, lowered }: Spread): string | undefined {
  if (!raised && !lowered) return undefined;
  const nature = natures.all.find((each) => each.raised === raised && each.lowered === lowered);
  if (!nature) throw mistake("the + and - in EVs fit no nature; mark one stat with each, and not HP");
  return nature.slug;
}

function readNature({ monster }: Draft, name: string): void {
  const { slug } = lookUp("nature", natures, name);
  if ((monster.nature ?? slug) !== slug) {
    throw mistake(`the set has two natures, ${natures.nameOf(monster.nature ?? "")} and ${natures.nameOf(slug)}`);
  }
  monster.nature = slug;
}

function readEvs(draft: Draft, value: string): void {
  const [, figures = value, named] = value.match(/^(.*)\((.*)\)$/) ?? [];
  const spread = readSpread("EVs", figures);
  draft.take("EVs", { evs: spread.values });
  for (const nature of [natureMarked(spread), named]) if (nature) readNature(draft, nature);
}

function readTera({ rules, monster, extras, notes }: Draft, value: string): void {
  const { slug, name } = lookUp("Tera type", teraTypes, value);
  if (rules.name === "pokemon" && rules.dex.generation === 9) {
    monster.tera = slug;
    return;
  }
  extras.tera = slug;
  const edition = rules.name === "openmon" ? "OpenMon" : `generation ${rules.dex.generation}`;
  notes.push(`Tera Type ${name} is kept for export, but has no effect in ${edition}.`);
}

const readers: Record<string, (draft: Draft, value: string) => void> = {
  Ability({ monster, rules }, value) {
    if (!isBlank(value)) monster.ability = lookUp("ability", rules.dex.abilities, value).slug;
  },
  Item({ monster, rules }, value) {
    if (!isBlank(value)) monster.item = lookUp("item", rules.dex.items, value).slug;
  },
  Level: (draft, value) => draft.take("the level", { level: numberIn(value) }),
  EVs: readEvs,
  IVs(draft, value) {
    const { values, raised, lowered } = readSpread("IVs", value);
    if (raised || lowered) throw mistake("IVs take no + or -");
    draft.take("IVs", { ivs: values });
  },
  Nature: readNature,
  "Tera Type": readTera,
  Shiny({ extras }, value) {
    if (isYes("Shiny", value)) extras.shiny = true;
  },
  Gigantamax({ extras }, value) {
    if (isYes("Gigantamax", value)) extras.gigantamax = true;
  },
  Happiness({ extras }, value) {
    extras.happiness = checked("Happiness", is.whole(0, 255), numberIn(value));
  },
  "Dynamax Level"({ extras }, value) {
    extras.dynamaxLevel = checked("Dynamax Level", is.whole(0, 10), numberIn(value));
  },
  Pokeball({ extras }, value) {
    if (value) extras.pokeball = checked("Pokeball", is.text(), value);
  },
  "Hidden Power"({ extras }, value) {
    extras.hiddenPower = lookUp("type of Hidden Power", types, value).slug;
  },
};

const labels = new Map([
  ...Object.keys(readers).map((label) => [nameKey(label), label] as const),
  ["trait", "Ability"],
  ["friendship", "Happiness"],
  ["ball", "Pokeball"],
]);

/** The usual spelling of what stands before a line's colon, if a set has such a line. */
export const labelOf = (written: string): string | undefined => labels.get(nameKey(written));
