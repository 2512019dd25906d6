import { InputError, remarkWithField, within } from "../../input-error.js";
import { type Catalogue, type Named, nameKey, titleCase } from "../../names.js";
import { toNumber } from "../../number-text.js";
import { problems } from "../../problems.js";
import { noted, type Remark } from "../../remarks.js";
import * as is from "../../schema.js";
import { acquisitions, experienceGroups, genders } from "../game/monster-input.js";
import type { GameMonster, LightGameRules, MoveBoost } from "../game/types.js";
import { levelSchema } from "../input.js";
import type { TuxemonStats } from "../types.js";
import { statNames, stats } from "../vocabulary.js";
import { textAt, valueAt } from "./contents.js";
import { type Era, saveNotes } from "./remarks.js";
import type { ReadMonster, SaveEntry } from "./types.js";

/** The game of 2026 renames these as it loads a save. Data that still has the old name, as a mod may, keeps it. */
const renamedSpecies = new Map([
  ["axylightl", "axolightl"],
  ["gladiatorbug", "dynastor"],
]);
const renamedMoves = new Map([["venom", "caustic_spray"]]);

const findRenamed = <T extends Named>(all: Catalogue<T>, renamed: Map<string, string>, slug: string): T | undefined =>
  all.find(slug) ?? all.find(renamed.get(nameKey(slug)) ?? slug);

/** Anything else at these would pass for an absence. */
const objectPaths = ["individual_values", "training_points", "modifiers", "held_item"];
const mostMoves = 4;
const boostKeys = {
  power: "power_boost",
  accuracy: "accuracy_boost",
  potency: "potency_boost",
  healingPower: "healing_power_boost",
} as const;

/** The checked value at a dotted path, if there is one. An error names the save's own key. */
function read<T>(saved: unknown, path: string, schema: is.Schema<T>): T | undefined {
  const value = valueAt(saved, path);
  return value === undefined || value === "" ? undefined : within(path, () => is.parse(schema, value));
}

function readNumber(saved: unknown, path: string, schema: is.Schema<number>): number | undefined {
  const value = valueAt(saved, path);
  if (value === undefined) return undefined;
  return within(path, () => is.parse(schema, typeof value === "string" ? toNumber(value) : value));
}

const withoutGaps = <T extends object>(values: T): T =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;

/** Where the slug of a list's entry is. 0.4.34 lists bare slugs. */
function slugPath(saved: unknown, path: string): string {
  const entry = valueAt(saved, path) ?? {};
  if (typeof entry === "string") return path;
  if (!is.isRecord(entry)) throw new InputError(path, problems.wrongKind({ kind: "object" }));
  return `${path}.slug`;
}

function readStats(saved: unknown, prefix: string, least: number, most: number): Partial<TuxemonStats> {
  const figures = stats.map((stat) => [stat, readNumber(saved, prefix + stat, is.whole(least, most))]);
  return withoutGaps(Object.fromEntries(figures));
}

function withoutZeros<T extends Record<string, number | undefined>>(figures: T): Partial<T> | undefined {
  const entries = Object.entries(figures).filter(([, figure]) => figure);
  return entries.length > 0 ? (Object.fromEntries(entries) as Partial<T>) : undefined;
}

/** Reads one monster of a save, noting whatever it has to leave out or change. */
class MonsterReader {
  readonly #notes: Remark[] = [];

  constructor(
    readonly saved: unknown,
    readonly rules: LightGameRules,
    /** Only for a save older than the game that we follow. */
    readonly era: Era | undefined,
  ) {}

  entry(nickname: string, species: string): ReadMonster {
    const { saved, rules } = this;
    const misshapen = objectPaths.find((path) => !is.isRecord(valueAt(saved, path) ?? {}));
    if (misshapen) throw new InputError(misshapen, problems.wrongKind({ kind: "object" }));
    const level = readNumber(saved, "level", levelSchema);
    if (level === undefined) this.#notes.push(saveNotes.noLevel());
    const ivs = readStats(saved, "individual_values.", 0, 15);
    const ivsKnown = this.#hasAll(ivs);
    const status = this.#statusSlug();
    const hasFaint = nameKey(status ?? "") === "faint";
    const rested: GameMonster = withoutGaps({
      species,
      level: level ?? 1,
      ivs: withoutZeros(ivs),
      training: this.#training(),
      custom: withoutZeros({ ...readStats(saved, "mod_", -999, 999), ...readStats(saved, "modifiers.", -999, 999) }),
      warm: this.#known("taste_warm", rules.dex.warmTastes, "tasteless"),
      cold: this.#known("taste_cold", rules.dex.coldTastes, "tasteless"),
      ...this.#moves(),
      item: this.#item(),
      status: status === undefined || hasFaint ? undefined : this.#find(status, rules.dex.statuses),
      totalExperience: readNumber(saved, "total_experience", is.whole(0, 100_000_000)) || undefined,
      experienceGroup: this.#choice("exp_group_slug", "experience group", experienceGroups),
      acquisition: this.#choice("acquisition", "acquisition", acquisitions) ?? this.#traded(),
      gender: this.#choice("gender", "gender", genders),
      bond: this.#bond(),
    });
    // Older games leave out every figure that is 0.
    const hp = readNumber(saved, "current_hp", is.whole(0, 99_999)) ?? (this.era || hasFaint ? 0 : undefined);
    const maxHp = rules.stats(rested).hp;
    const isHurt = hp !== undefined && hp > 0 && hp < maxHp;
    if (hp === 0) this.#notes.push(saveNotes.fainted());
    if (hp !== undefined && hp > maxHp) this.#notes.push(saveNotes.hpOverMaximum({ given: hp, most: maxHp }));
    return {
      nickname,
      monster: isHurt ? { ...rested, hp } : rested,
      fainted: hp === 0,
      ivsKnown,
      ...noted(...this.#notes),
    };
  }

  #hasAll(ivs: Partial<TuxemonStats>): boolean {
    const missing = stats.filter((stat) => ivs[stat] === undefined).map((stat) => statNames[stat]);
    const isSaidOfAll = this.era !== undefined && this.era !== "unknown";
    if (missing.length > 0 && !isSaidOfAll) this.#notes.push(saveNotes.unknownIvs({ names: missing }));
    return missing.length === 0;
  }

  #training(): Partial<TuxemonStats> | undefined {
    const points = readStats(this.saved, "training_points.", 0, 9999);
    const loaded = within("training_points", () => this.rules.trainingOnLoad(points));
    if (stats.some((stat) => loaded[stat] !== (points[stat] ?? 0))) {
      this.#notes.push(saveNotes.trainingCut());
    }
    return withoutZeros(loaded);
  }

  #leaveOut(noun: string, slug: string): undefined {
    this.#notes.push(saveNotes.leftOut({ noun, given: slug }));
  }

  /** @param none The slug by which the game says that there is none. */
  #known(path: string, catalogue: Catalogue<Named>, none: string): string | undefined {
    const slug = read(this.saved, path, is.text());
    if (slug === undefined || nameKey(slug) === none) return undefined;
    return this.#find(slug, catalogue);
  }

  #find(slug: string, catalogue: Catalogue<Named>): string | undefined {
    return catalogue.find(slug)?.slug ?? this.#leaveOut(catalogue.noun, slug);
  }

  #traded(): "traded" | undefined {
    return read(this.saved, "traded", is.flag) ? "traded" : undefined;
  }

  #choice<Choice extends string>(path: string, noun: string, choices: readonly Choice[]): Choice | undefined {
    const slug = read(this.saved, path, is.text());
    return slug === undefined ? slug : (choices.find((each) => each === nameKey(slug)) ?? this.#leaveOut(noun, slug));
  }

  #item(): string | undefined {
    const slug = read(this.saved, "held_item.slug", is.text());
    if (slug === undefined) return undefined;
    const item = this.rules.dex.items.find(slug);
    return item?.kind === "held" ? item.slug : this.#leaveOut("held item", slug);
  }

  /** The list is `condition` in 2024, and 0.4.34 has `status_poison` for `poison`. */
  #statusSlug(): string | undefined {
    const key = valueAt(this.saved, "status") === undefined ? "condition" : "status";
    const listed = read(this.saved, key, is.list(is.anything, 8)) ?? [];
    if (listed.length > 1) this.#notes.push(saveNotes.severalStatuses());
    const slug = read(this.saved, slugPath(this.saved, `${key}.0`), is.text());
    return slug && !this.rules.dex.statuses.find(slug) ? slug.replace(/^status_/i, "") : slug;
  }

  #bond(): number | undefined {
    const paths = ["bond_dict.bond", "bond_dict.bond_dict.bond", "bond"];
    return paths.map((path) => readNumber(this.saved, path, is.whole(0, 100))).find((bond) => bond !== undefined);
  }

  #moves(): Pick<GameMonster, "moves" | "moveBoosts"> {
    const listed = read(this.saved, "moves", is.list(is.anything, 24)) ?? [];
    const known = listed.flatMap((_, index) => this.#move(`moves.${index}`) ?? []);
    if (known.length === 0) {
      this.#notes.push(saveNotes.noKnownMoves());
      return {};
    }
    const extra = known.splice(mostMoves).map(({ move }) => this.rules.dex.moves.nameOf(move));
    if (extra.length > 0) this.#notes.push(saveNotes.extraMoves({ most: mostMoves, names: extra }));
    const boosted = known.filter((boost) => Object.keys(boost).length > 1);
    return { moves: known.map(({ move }) => move), moveBoosts: boosted.length > 0 ? boosted : undefined };
  }

  #move(path: string): MoveBoost | undefined {
    const slug = read(this.saved, slugPath(this.saved, path), is.text());
    if (slug === undefined) throw new InputError(`${path}.slug`, problems.required());
    const move = findRenamed(this.rules.dex.moves, renamedMoves, slug)?.slug;
    if (!move) return this.#leaveOut("technique", slug);
    const boosts = Object.entries(boostKeys).map(([name, key]) => [
      name,
      readNumber(this.saved, `${path}.custom_boosts.${key}`, is.decimal(-3, 3)),
    ]);
    return { move, ...withoutZeros(Object.fromEntries(boosts)) };
  }
}

export function readMonster(saved: unknown, rules: LightGameRules, era?: Era): SaveEntry {
  const slug = textAt(saved, "slug");
  const species = findRenamed(rules.dex.species, renamedSpecies, slug);
  const nickname = textAt(saved, "name") || species?.name || titleCase(slug) || "Unnamed";
  const unread = (remark: Remark): SaveEntry => ({ nickname, problem: remark.text, remark });
  if (!slug) return unread(saveNotes.noSpecies());
  if (!species) return unread(saveNotes.unknownSpecies({ given: slug }));
  try {
    return new MonsterReader(saved, rules, era).entry(nickname, species.slug);
  } catch (error) {
    if (error instanceof InputError) return unread(remarkWithField(error, `Its ${error.message}.`));
    throw error;
  }
}
