import type { Assume, AttackInput, BaseMonster, BattleRules, Profile } from "../lib/battle.js";
import { InputError, renamingFields } from "../lib/input-error.js";
import { type LinkFormat, linkFormat, type MonsterKeys, type Reads, type Topic, type Wording } from "./format.js";
import { type Keys, readGroup, under, writeGroup } from "./keys.js";
import {
  attackerOf,
  custom,
  isCustom,
  type MonsterValue,
  otherFieldSide,
  otherSide,
  type Side,
  sides,
} from "./monster.js";
import { problems } from "./problems.js";
import { type Changes, clearing, type Scenario } from "./scenario.js";

/** Reads the two monsters of a link, and their attack, for any rule set with battles. */
export interface BattleLink<Rules extends BattleRules = BattleRules, Monster extends BaseMonster = BaseMonster>
  extends LinkFormat {
  readonly monsterKeys: MonsterKeys;
  readonly optionKeys: Keys;
  rules(scenario: Scenario): Rules;
  monster(scenario: Scenario, side: Side): Monster;
  profile(scenario: Scenario, side: Side): Profile;
  /** The API's monster as a link holds it, for `placing`. */
  fromApi(monster: Monster): MonsterValue;
  /** The move that the link names, if it names one. */
  move(scenario: Scenario): string | object | undefined;
  inventedMove(scenario: Scenario, side: Side): object | undefined;
  attack(scenario: Scenario, attacker: Side, move: string | object): AttackInput<Monster, object, object>;
}

/** A topic whose check is handed the rules and both monsters, which are valid. */
export interface BattleTopic<Rules = unknown, Monster = unknown> extends Omit<Topic, "check"> {
  check?(scenario: Scenario, rules: Rules, a: Monster, b: Monster): unknown;
}

export interface BattleLinkParts<Rules, Monster> {
  aliases?: LinkFormat["aliases"];
  optionKeys: Keys;
  monsterKeys: MonsterKeys;
  moveKeys: Keys;
  fieldKeys: Keys;
  defaults: Scenario;
  /** Without the `a.` or `b.` in front. */
  sideDefaults: Scenario;
  withOptions(options: object): Rules;
  /** Every view also reads the options. */
  views: Record<string, Omit<Reads, "reads"> & { reads: readonly (string | BattleTopic<Rules, Monster>)[] }>;
  wording: Wording;
  starters?: Scenario;
}

/** All that one attack depends on. */
export const attackReads = ["a", "b", "attacker", "move", "field", "assume"];

/** Both sides', before and after an edit, and after the keystroke before it. */
const mostProfiles = 6;

const assumeKeys: Keys = { hit: "flag", critical: "flag", hits: "number" };

/** Turns the field of an API call on `side`'s attack into a link key. */
export const linkKeyOf =
  (side: Side) =>
  (field: string): string =>
    (side === "a" ? field : otherFieldSide(field))
      .replace(/^(attacker|monster)\b/, side)
      .replace(/^defender\b/, otherSide(side))
      .replace(/^([ab])\.species\b/, "$1");

function fieldSeenBy(attacker: Side, field: Record<string, unknown>): object {
  const { attackerSide, defenderSide } = field;
  if (attacker === "a" || !(attackerSide || defenderSide)) return field;
  return { ...field, attackerSide: defenderSide, defenderSide: attackerSide };
}

/** A name, or the keys under it when the name is `custom`. */
export function nameOrOwn(
  scenario: Scenario,
  defaults: Scenario,
  group: string,
  keys: Keys,
): string | object | undefined {
  if (isCustom(scenario[group])) return readGroup(scenario, group, keys);
  const stray = Object.keys(under(group, keys)).find((key) => scenario[key] !== defaults[key]);
  if (stray) throw new InputError(stray, problems.needsCustom({ group }));
  return scenario[group];
}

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
  const { moveKeys, optionKeys } = parts;
  const { species: speciesKeys, build, state } = parts.monsterKeys;
  const apiKeys = { ...build, ...state };
  const ownKeys: Keys = { move: [custom], ...under("move", moveKeys), member: "text" };
  const moveDefaults = Object.entries(parts.defaults).filter(([key]) => key.startsWith("move."));
  const sideDefaults = { ...parts.sideDefaults, ...Object.fromEntries(moveDefaults) };
  const defaults = { attacker: "a", ...under("a", sideDefaults), ...under("b", sideDefaults), ...parts.defaults };

  const rules = (scenario: Scenario): Rules => parts.withOptions(readGroup(scenario, "", optionKeys));
  const move = (scenario: Scenario): string | object | undefined => nameOrOwn(scenario, defaults, "move", moveKeys);
  const waitingMove = (scenario: Scenario, side: Side): object | undefined =>
    nameOrOwn(scenario, defaults, `${side}.move`, moveKeys) as object | undefined;
  const readMonster = (side: Side) =>
    keepingLast(
      (scenario: Scenario) =>
        ({
          species: nameOrOwn(scenario, defaults, side, speciesKeys),
          ...readGroup(scenario, side, apiKeys),
        }) as Monster,
    );
  const monsters = { a: readMonster("a"), b: readMonster("b") };
  const monster = (scenario: Scenario, side: Side): Monster => monsters[side](scenario);

  // The checks and each part of a view ask for the same two profiles, and an edit compares them with those before it.
  const lastProfiles: { rules: Rules; asked: string; profile: Profile }[] = [];
  function profile(scenario: Scenario, side: Side): Profile {
    const [current, input] = [rules(scenario), monster(scenario, side)];
    const asked = JSON.stringify(input);
    const at = lastProfiles.findIndex((each) => each.rules === current && each.asked === asked);
    const toKey = (field: string): string => linkKeyOf(side)(`${side}.${field}`);
    const [found = { rules: current, asked, profile: renamingFields(toKey, () => current.profile(input)) }] =
      at < 0 ? [] : lastProfiles.splice(at, 1);
    if (lastProfiles.unshift(found) > mostProfiles) lastProfiles.pop();
    return found.profile;
  }

  const fieldOf = keepingLast((scenario: Scenario) => readGroup(scenario, "field", parts.fieldKeys));
  const attack: BattleLink<Rules, Monster>["attack"] = (scenario, attacker, used) => ({
    attacker: monster(scenario, attacker),
    defender: monster(scenario, otherSide(attacker)),
    move: used,
    field: fieldSeenBy(attacker, fieldOf(scenario)),
    assume: readGroup(scenario, "assume", assumeKeys) as Assume,
  });

  function checkAttacks(scenario: Scenario): void {
    const current = rules(scenario);
    const check = (side: Side, used: string | object, group: string): unknown =>
      renamingFields(
        (field) => linkKeyOf(side)(field).replace(/^move\b/, group),
        () => current.attack(attack(scenario, side, used)),
      );
    check(attackerOf(scenario), move(scenario) ?? current.dex.moves.all[0]?.slug ?? "", "move");
    for (const side of sides) {
      const waiting = waitingMove(scenario, side);
      if (waiting) check(side, waiting, `${side}.move`);
    }
  }

  const { belongings = {} } = parts.monsterKeys;
  const sideKeys = (side: Side): Keys => ({
    [side]: "text",
    ...under(side, { ...apiKeys, ...speciesKeys, ...ownKeys, ...(side === "b" && belongings) }),
  });
  const battle: Topic = {
    keys: {
      ...sideKeys("a"),
      ...sideKeys("b"),
      attacker: sides,
      move: "text",
      ...under("move", moveKeys),
      ...under("field", parts.fieldKeys),
      ...under("assume", assumeKeys),
      ...optionKeys,
    },
    defaults,
    check(scenario) {
      for (const side of sides) profile(scenario, side);
      checkAttacks(scenario);
    },
  };
  const given = new Set(
    Object.values(parts.views).flatMap(({ reads }) => reads.filter((each) => typeof each !== "string")),
  );
  const topics = [...given].map(
    (topic): Topic => ({
      ...topic,
      check: (scenario) => topic.check?.(scenario, rules(scenario), monster(scenario, "a"), monster(scenario, "b")),
    }),
  );

  const knows = (scenario: Scenario): boolean => {
    const name = rules(scenario).dex.moves.find(scenario.move ?? "")?.name ?? "";
    return profile(scenario, attackerOf(scenario)).moves.includes(name);
  };

  /** Stats read off a screen, and experience, hold for one level. A move is shown while it is known, or was only tried. */
  function outdated(before: Scenario, after: Scenario): Changes {
    const levelled = sides.filter((side) => profile(before, side).level !== profile(after, side).level);
    const groups = levelled.flatMap((side) => [`${side}.stats`, `${side}.totalExperience`]);
    const isForgotten = after.move && before.move === after.move && knows(before) && !knows(after);
    return clearing(after, ...groups, ...(isForgotten ? ["move"] : []));
  }

  const monsterKeys = {
    ...parts.monsterKeys,
    build: { ...build, ...ownKeys },
    state: { ...state, policy: "text" },
  } as const;
  const views = Object.entries(parts.views).map(([name, view]) => [
    name,
    { ...view, reads: [...view.reads, ...Object.keys(optionKeys)] },
  ]);
  // Only the first few stay in sight, and an item is likelier to bear on the answer than the rest of a build.
  const conditions = Object.keys({ ...state, tera: "", item: "", ...build }).flatMap((key) =>
    key === "level" ? [] : [`a.${key}`, `b.${key}`],
  );
  return {
    ...linkFormat({
      topics: [battle, ...topics],
      views: Object.fromEntries(views),
      wording: parts.wording,
      starters: parts.starters,
      aliases: parts.aliases,
      conditions: [
        "field",
        "assume",
        "roster.level",
        "roster.fanMade",
        ...Object.keys(optionKeys).filter((key) => key !== "generation" && key !== "format"),
        ...conditions,
      ],
      outdated,
    }),
    monsterKeys,
    optionKeys,
    rules,
    monster,
    profile,
    fromApi: ({ species, ...rest }) => ({
      species: typeof species === "string" ? species : custom,
      build: { ...writeGroup(typeof species === "string" ? {} : species, speciesKeys), ...writeGroup(rest, build) },
      state: writeGroup(rest, state),
    }),
    move,
    inventedMove: (scenario, side) =>
      side === attackerOf(scenario) && isCustom(scenario.move)
        ? (move(scenario) as object)
        : waitingMove(scenario, side),
    attack,
  };
}
