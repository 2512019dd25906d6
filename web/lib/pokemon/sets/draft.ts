import { longestName, nameKey } from "../../names.js";
import { choicesFor } from "../../problems.js";
import { noted, type Remark } from "../../remarks.js";
import * as is from "../../schema.js";
import { slugOf } from "../packed-dex.js";
import type { LightPokemonRules, PokemonMonster } from "../types.js";
import {
  genders,
  generationName,
  natures,
  type Stat,
  shortStatNames,
  stats,
  teraTypes,
  trainingIn,
  types,
} from "../vocabulary.js";
import { type Heading, isBlank } from "./heading.js";
import { impliedIvs } from "./hidden-power.js";
import { lookUp, Mistake, mistake, objectionTo, saidOf } from "./mistake.js";
import { mistakes, setNotes } from "./remarks.js";
import { readSpread, type Spread } from "./spread.js";
import { looksLikePoints, type Play } from "./team-format.js";
import type { ImportedSet, SetExtras, SetTeam } from "./types.js";
import { isUncapped, uncappedStats } from "./uncapped.js";

const offeredAsChoices = ["Ability", "Item", "Nature", "Tera Type"];

/** A set while its lines are read. Each method throws a `Mistake` for a line that it cannot take. */
export class Draft {
  readonly monster: Omit<PokemonMonster, "species" | "moves"> = {};
  readonly moves: string[] = [];
  readonly extras: SetExtras = {};
  readonly notes: Remark[] = [];
  /** The lines that gave each part of it, such as "Species", "EVs" or "Moves". */
  readonly sources = new Map<string, number[]>();
  readonly #given = new Set<string>();
  #species?: string;
  #nickname?: string;
  /** Whether any line was a move, good or bad. */
  hasMoves = false;
  hasMistake = false;
  /** As they were written, even if the rules refuse them. */
  evs: Spread["values"] = {};
  /** How its team is played, once all of that has been read. */
  play?: Play;

  constructor(
    readonly rules: LightPokemonRules,
    readonly line: number,
    readonly team?: SetTeam,
    readonly place?: number,
  ) {}

  readSpecies({ species, nickname, gender, isGigantamax }: Heading): void {
    const { slug, name } = lookUp("species", this.rules.dex.species, species);
    this.#species = slug;
    // Showdown reads "Gastrodon-East" and "Aegislash" back, but not every other name of a form.
    const form = species.replace(/ ?\((.*)\)$/, "-$1");
    const extendsName = (long: string, short: string): boolean => slugOf(long).startsWith(`${slugOf(short)}-`);
    if (extendsName(form, name) || extendsName(name, form)) this.extras.form = form;
    this.#cite("Species", this.line);
    if (isGigantamax) {
      this.extras.gigantamax = true;
      this.#cite("Gigantamax", this.line);
    }
    if (gender) this.monster.gender = genders.find(gender)?.slug;
    this.#nickname = nickname && checked("the nickname", is.text(longestName), nickname);
  }

  #cite(part: string, line: number): void {
    if (this.sources.get(part)?.push(line) === undefined) this.sources.set(part, [line]);
  }

  /** Analyses offer choices, as in `Substitute / Iron Head`. */
  firstOf(given: string): string {
    const [first = "", second] = given.split("/");
    if (second === undefined || first.trim() === "") return given;
    this.notes.push(setNotes.firstChoice({ given }));
    this.extras.choices = [...(this.extras.choices ?? []), given];
    return first.trim();
  }

  readMove(given: string, line: number): void {
    this.#cite("Moves", line);
    this.hasMoves = true;
    const written = this.firstOf(given);
    if (written === "") return;
    const { slug } = lookUp("move", this.rules.dex.moves, written, () => this.rules.move(written));
    if (this.moves.length === 4) throw mistake(mistakes.fifthMove({ given: written }));
    this.moves.push(slug);
  }

  read(label: string, value: string, line: number): void {
    const known = labelOf(label);
    if (!known)
      throw new Mistake(() => mistakes.unknownLabel({ given: label, ...choicesFor(label, Object.keys(readers)) }));
    if (this.#given.has(known)) throw mistake(mistakes.repeatedLabel({ label: known, start: this.line }));
    this.#given.add(known);
    this.#cite(known, line);
    if (known === "EVs" && /[+−–(-]/.test(value)) this.#cite("Nature", line);
    readers[known]?.(this, offeredAsChoices.includes(known) ? this.firstOf(value) : value);
  }

  take(what: string, figures: Partial<PokemonMonster>): void {
    this.check(what, figures);
    Object.assign(this.monster, figures);
  }

  /** Asks the API, so that the limits of figures are stated once. */
  check(what: string, figures: Partial<PokemonMonster>): void {
    const objection = objectionTo(() => this.rules.stats({ species: "pikachu", ...figures }));
    const stat = shortStatNames[objection?.field.split(".")[1] as Stat];
    if (objection) throw mistake(saidOf(stat ? `${stat} in ${what}` : what, objection));
  }

  /** That of its format, unless it is 100, which needs no saying. */
  #usualLevel(): number | undefined {
    const { level } = trainingIn(this.rules.dex);
    const usual = this.play?.level ?? level;
    return usual === 100 && level === 100 ? undefined : usual;
  }

  #formatNotes(): Parameters<typeof noted> {
    const generation = this.rules.dex.loadedAs;
    const writtenFor = this.play?.generation ?? generation;
    const [{ level }, usual] = [this.monster, this.#usualLevel()];
    const hasPoints = writtenFor === "champions" || looksLikePoints(this.evs);
    return [
      hasPoints && generation !== "champions"
        ? setNotes.statPoints({ generation })
        : writtenFor !== generation && setNotes.otherGeneration({ writtenFor, generation }),
      level !== undefined && usual !== undefined && level > usual && setNotes.otherLevel({ level, usual }),
    ];
  }

  /** Nothing, if any of its lines was wrong: half a set would give a wrong answer that looks right. */
  finished(): ImportedSet | undefined {
    const { rules, extras, line, team } = this;
    if (this.hasMistake || !this.#species) return undefined;
    const typed = extras.hiddenPower && rules.dex.moves.find(`Hidden Power ${extras.hiddenPower}`)?.slug;
    const moves = this.moves.map((move) => (typed && nameKey(move) === "hiddenpower" ? typed : move));
    const { generation } = rules.dex;
    const ivs = this.monster.ivs ? undefined : impliedIvs(this.moves, generation);
    const notes = noted(
      ...this.notes,
      ivs && setNotes.impliedIvs(),
      moves.length === 0 && setNotes.defaultMoves(),
      extras.gigantamax && setNotes.idleGigantamax(),
      extras.evs && setNotes.uncappedEvs(),
      ...this.#formatNotes(),
    );
    const level = this.monster.level ?? this.#usualLevel();
    const monster = {
      species: this.#species,
      ...this.monster,
      ...(level && { level }),
      ...(ivs && { ivs }),
      ...(moves[0] && { moves }),
    };
    return {
      ...(this.#nickname && { nickname: this.#nickname }),
      monster: extras.evs ? { ...monster, stats: uncappedStats(monster, extras.evs, rules) } : monster,
      extras,
      ...(team && { team }),
      line,
      ...(this.place && { place: this.place }),
      ...notes,
    };
  }
}

function checked<Output>(what: string, schema: is.Schema<Output>, value: unknown): Output {
  const objection = objectionTo(() => is.parse(schema, value));
  if (objection) throw mistake(saidOf(what, objection));
  return is.parse(schema, value);
}

/** Text that is no number stays text, so that the message can quote it. */
const numberIn = (text: string): number => (/^\d+$/.test(text) ? Number(text) : text) as number;

const isYes = (what: string, text: string): boolean => checked(what, is.oneOf(["Yes", "No"]), text) === "Yes";

function natureMarked({ raised, lowered }: Spread): string | undefined {
  if (!raised && !lowered) return undefined;
  const nature = natures.all.find((each) => each.raised === raised && each.lowered === lowered);
  if (!nature) throw mistake(mistakes.noSuchNature());
  return nature.slug;
}

function readNature({ monster, rules }: Draft, name: string): void {
  const { slug } = lookUp("nature", natures, name);
  // Showdown too ignores a nature before there were any.
  if (rules.dex.generation <= 2) return;
  if ((monster.nature ?? slug) !== slug) {
    throw mistake(mistakes.twoNatures({ names: [monster.nature ?? "", slug].map((each) => natures.nameOf(each)) }));
  }
  monster.nature = slug;
}

function readEvs(draft: Draft, value: string): void {
  const [, figures = value, named] = value.match(/^(.*)\((.*)\)$/) ?? [];
  const spread = readSpread("EVs", figures);
  draft.evs = spread.values;
  if (draft.rules.dex.generation <= 2) {
    // A stat that the line leaves out has none, where the API would give it 252.
    const { values } = spread;
    draft.take("EVs", { evs: { hp: 0, atk: 0, def: 0, spa: 0, spd: values.spa ?? 0, spe: 0, ...values } });
  } else if (isUncapped(spread.values, draft.rules)) {
    for (const stat of stats) draft.check("EVs", { evs: { [stat]: spread.values[stat] ?? 0 } });
    draft.extras.evs = spread.values;
  } else draft.take("EVs", { evs: spread.values });
  for (const nature of [natureMarked(spread), named]) if (nature) readNature(draft, nature);
}

function readTera({ rules, monster, extras, notes }: Draft, value: string): void {
  const { slug, name } = lookUp("Tera type", teraTypes, value);
  if (rules.name === "pokemon" && rules.dex.loadedAs === 9) {
    monster.teraType = slug;
    return;
  }
  extras.tera = slug;
  const edition = rules.name === "openmon" ? "OpenMon" : generationName(rules.dex.loadedAs);
  notes.push(setNotes.idleTera({ type: name, edition }));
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
    if (raised || lowered) throw mistake(mistakes.signedIvs());
    draft.take("IVs", { ivs: values });
  },
  Nature: readNature,
  "Tera Type": readTera,
  Shiny({ extras }, value) {
    // PKHeX names the kind of sparkle.
    if (/^(square|star)$/i.test(value) || isYes("Shiny", value)) extras.shiny = true;
  },
  Gender({ monster }, value) {
    const { slug } = lookUp("gender", genders, value);
    if ((monster.gender ?? slug) !== slug) throw mistake(mistakes.twoGenders());
    monster.gender = slug;
  },
  Gigantamax({ extras }, value) {
    if (isYes("Gigantamax", value)) extras.gigantamax = true;
  },
  Happiness({ monster, extras }, value) {
    monster.happiness = checked("Happiness", is.whole(0, 255), numberIn(value));
    extras.happiness = monster.happiness;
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
  ["helditem", "Item"],
  ["friendship", "Happiness"],
  ["ball", "Pokeball"],
]);

/** The usual spelling of what stands before a line's colon, if a set has such a line. */
export const labelOf = (written: string): string | undefined => labels.get(nameKey(written));
