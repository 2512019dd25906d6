import type { Assume, AttackInput, BaseMonster, BattleRules, Profile } from "../lib/battle.js";
import { InputError, renamingFields } from "../lib/input-error.js";
import { nameKey } from "../lib/names.js";
import type { LinkFormat } from "./format.js";
import { type Keys, readGroup, under, writeGroup } from "./keys.js";
import { type Changes, clearing, type Scenario } from "./scenario.js";

export type Side = "a" | "b";
export const sides: readonly Side[] = ["a", "b"];
export const otherSide = (side: Side): Side => (side === "a" ? "b" : "a");

/** In place of a species or a move, says that the keys under it describe one of the user's own. */
export const custom = "custom";
export const isCustom = (value: string | undefined): boolean => nameKey(value ?? "") === custom;

/** Reads the two monsters of a link, and their attack, for any rule set with battles. */
export interface BattleLink<Rules extends BattleRules = BattleRules, Monster extends BaseMonster = BaseMonster>
  extends LinkFormat {
  /** The keys of one side that describe an invented species. */
  readonly speciesKeys: Keys;
  readonly optionKeys: Keys;
  rules(scenario: Scenario): Rules;
  monster(scenario: Scenario, side: Side): Monster;
  profile(scenario: Scenario, side: Side): Profile;
  /** The changes that make `monster` that side's. */
  setting(side: Side, monster: Monster): Changes;
  /** The move that the link names, if it names one. */
  move(scenario: Scenario): string | object | undefined;
  attack(scenario: Scenario, attacker: Side, move: string | object): AttackInput<Monster, object, object>;
}

export interface BattleLinkParts<Rules, Monster> {
  views: readonly string[];
  optionKeys: Keys;
  monsterKeys: Keys;
  speciesKeys: Keys;
  moveKeys: Keys;
  fieldKeys: Keys;
  defaults: Scenario;
  /** Without the `a.` or `b.` in front. */
  sideDefaults: Scenario;
  withOptions(options: object): Rules;
  viewLinks: readonly ViewLink<Rules, Monster>[];
}

/** The keys that one view adds to a link. */
export interface ViewLink<Rules, Monster> {
  keys: Keys;
  defaults: Scenario;
  /** They run on every edit, so keep them quick. `a` is that side's monster; both sides are valid. */
  checks: readonly ((scenario: Scenario, rules: Rules, a: Monster, b: Monster) => unknown)[];
}

const assumeKeys: Keys = { hit: "flag", critical: "flag", hits: "number" };

/** Turns the field of an API call on `side`'s attack into a link key. */
export const linkKeyOf =
  (side: Side) =>
  (field: string): string =>
    (side === "a" ? field : otherFieldSide(field))
      .replace(/^(attacker|monster)\b/, side)
      .replace(/^defender\b/, otherSide(side))
      .replace(/^([ab])\.species\b/, "$1");

/** In a link, `attackerSide` is the side of `a` and `defenderSide` that of `b`, whoever attacks. */
function fieldSeenBy(attacker: Side, field: Record<string, unknown>): object {
  const { attackerSide, defenderSide } = field;
  if (attacker === "a" || !(attackerSide || defenderSide)) return field;
  return { ...field, attackerSide: defenderSide, defenderSide: attackerSide };
}

const otherFieldSide = (key: string): string =>
  key.replace(
    /^field\.(attacker|defender)Side/,
    (_, role) => `field.${role === "attacker" ? "defender" : "attacker"}Side`,
  );

export const attackerOf = (scenario: Scenario): Side => (scenario.attacker === "b" ? "b" : "a");

/** One scenario is read many times over: once for each move of each side. */
function keepingLast<Value>(read: (scenario: Scenario) => Value): (scenario: Scenario) => Value {
  let last: { scenario: Scenario; value: Value } | undefined;
  return (scenario) => {
    if (last?.scenario !== scenario) last = { scenario, value: read(scenario) };
    return last.value;
  };
}

export function battleLink<Rules extends BattleRules, Monster extends BaseMonster>(
  parts: BattleLinkParts<Rules, Monster>,
): BattleLink<Rules, Monster> {
  const { monsterKeys, speciesKeys, moveKeys, sideDefaults } = parts;
  const sideKeys = (side: Side): Keys => ({ [side]: "text", ...under(side, { ...monsterKeys, ...speciesKeys }) });
  const defaults: Scenario = {
    view: "battle",
    attacker: "a",
    ...under("a", sideDefaults),
    ...under("b", sideDefaults),
    ...parts.defaults,
    ...Object.assign({}, ...parts.viewLinks.map((view) => view.defaults)),
  };

  /** A name, or the keys under it when the name is `custom`. */
  function named(scenario: Scenario, group: string, keys: Keys): string | object | undefined {
    if (isCustom(scenario[group])) return readGroup(scenario, group, keys);
    const stray = Object.keys(under(group, keys)).find((key) => scenario[key] !== defaults[key]);
    if (stray) throw new InputError(stray, `needs ${group}=${custom}`);
    return scenario[group];
  }

  const rules = (scenario: Scenario): Rules => parts.withOptions(readGroup(scenario, "", parts.optionKeys));
  const move = (scenario: Scenario): string | object | undefined => named(scenario, "move", moveKeys);
  const readMonster = (side: Side) =>
    keepingLast(
      (scenario: Scenario) =>
        ({ species: named(scenario, side, speciesKeys), ...readGroup(scenario, side, monsterKeys) }) as Monster,
    );
  const monsters = { a: readMonster("a"), b: readMonster("b") };
  const monster = (scenario: Scenario, side: Side): Monster => monsters[side](scenario);

  // The checks and each part of a view ask for the same two profiles, and an edit changes one at most.
  const lastProfiles: Partial<Record<Side, { rules: Rules; asked: string; profile: Profile }>> = {};
  function profile(scenario: Scenario, side: Side): Profile {
    const [current, input] = [rules(scenario), monster(scenario, side)];
    const asked = JSON.stringify(input);
    const last = lastProfiles[side];
    if (last?.rules === current && last.asked === asked) return last.profile;
    const toKey = (field: string): string => linkKeyOf(side)(`${side}.${field}`);
    lastProfiles[side] = { rules: current, asked, profile: renamingFields(toKey, () => current.profile(input)) };
    return lastProfiles[side].profile;
  }

  const fieldOf = keepingLast((scenario: Scenario) => readGroup(scenario, "field", parts.fieldKeys));
  const attack: BattleLink<Rules, Monster>["attack"] = (scenario, attacker, used) => ({
    attacker: monster(scenario, attacker),
    defender: monster(scenario, otherSide(attacker)),
    move: used,
    field: fieldSeenBy(attacker, fieldOf(scenario)),
    assume: readGroup(scenario, "assume", assumeKeys) as Assume,
  });

  function checkAttack(scenario: Scenario): void {
    const current = rules(scenario);
    const side = attackerOf(scenario);
    const used = move(scenario) ?? current.dex.moves.all[0]?.slug ?? "";
    renamingFields(linkKeyOf(side), () => current.attack(attack(scenario, side, used)));
  }

  return {
    keys: {
      view: parts.views,
      ...sideKeys("a"),
      ...sideKeys("b"),
      attacker: sides,
      move: "text",
      ...under("move", moveKeys),
      ...under("field", parts.fieldKeys),
      ...under("assume", assumeKeys),
      ...parts.optionKeys,
      ...Object.assign({}, ...parts.viewLinks.map((view) => view.keys)),
    },
    defaults,
    checks: [
      ...sides.map((side) => (scenario: Scenario) => profile(scenario, side)),
      checkAttack,
      (scenario) => {
        for (const side of sides) profile(scenario, side);
        const checks = parts.viewLinks.flatMap((view) => view.checks);
        for (const check of checks) check(scenario, rules(scenario), monster(scenario, "a"), monster(scenario, "b"));
      },
    ],
    speciesKeys,
    optionKeys: parts.optionKeys,
    rules,
    monster,
    profile,
    setting: (side, given) => ({
      [side]: typeof given.species === "string" ? given.species : custom,
      ...writeGroup(typeof given.species === "string" ? {} : given.species, side, speciesKeys),
      ...writeGroup(given, side, monsterKeys),
    }),
    move,
    attack,
  };
}

/** The changes that give `side` another species, without what belonged to the old one. */
export function choosingSpecies(link: BattleLink, side: Side, slug: string): Changes {
  const groups = [...Object.keys(link.speciesKeys), "moves", "hp", "stats", "ability"].map((key) => `${side}.${key}`);
  return { ...clearing(link.keys, ...groups, `policy.${side}`), [side]: slug };
}

export const choosingMove = (link: BattleLink, attacker: Side, move: string): Changes => ({
  ...(isCustom(move) ? {} : clearing(link.keys, "move")),
  move,
  attacker,
});

/** The changes that make the two monsters trade places. */
export function swapping(link: LinkFormat, scenario: Scenario): Changes {
  const sided = /^(|policy\.)([ab])(?=\.|$)/;
  const mirrored = (key: string): string =>
    otherFieldSide(key).replace(sided, (_, group, side) => group + otherSide(side));
  const keys = Object.keys(link.keys).filter((key) => mirrored(key) !== key);
  return Object.fromEntries(keys.map((key) => [key, scenario[mirrored(key)] ?? link.defaults[mirrored(key)]]));
}
