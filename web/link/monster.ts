import { nameKey } from "../lib/names.js";
import { tactics } from "../lib/policy.js";
import type { LinkFormat } from "./format.js";
import { isChoices } from "./keys.js";
import { type Changes, clearing, isUnder, picked, type Scenario, withChanges } from "./scenario.js";

/** A monster as one value. Nothing else lists the keys of a side, so none can be left behind or carried over. */

/** The user's own, and the foe's. */
export type Side = "a" | "b";
export const sides: readonly Side[] = ["a", "b"];
export const otherSide = (side: Side): Side => (side === "a" ? "b" : "a");
export const attackerOf = (scenario: Scenario): Side => (scenario.attacker === "b" ? "b" : "a");

/** In place of a species or a move, says that the keys under it describe one of the user's own. */
export const custom = "custom";
export const isCustom = (value: string | undefined): boolean => nameKey(value ?? "") === custom;

/** Names the team member that a monster stands for. It means nothing on another device, so no address holds it. */
export const isMemberKey = (key: string): boolean => key.endsWith(".member");

/** Its keys are without the side. */
export interface MonsterValue {
  species: string;
  build: Changes;
  /** HP left, stages, status, and its order of moves. */
  state?: Changes;
}

/** The link key of each of a side's keys. */
function keysOn({ monsterKeys }: LinkFormat, side: Side): Record<"build" | "state", [name: string, key: string][]> {
  const { species, build, state = {}, belongings = {} } = monsterKeys ?? {};
  const keyOf = (name: string): [string, string] => [
    name,
    name === "policy" ? `policy.${side}` : side === "a" && name in belongings ? name : `${side}.${name}`,
  ];
  return {
    build: Object.keys({ ...species, ...build, ...belongings }).map(keyOf),
    state: Object.keys(state).map(keyOf),
  };
}

/** The side whose monster has this key. */
export const ownerOf = (format: LinkFormat, key: string): Side | undefined =>
  sides.find(
    (side) => key === side || Object.values(keysOn(format, side)).some((keys) => keys.some(([, own]) => own === key)),
  );

/** Moves the keys under `from` to `to`. */
function moving({ keys }: LinkFormat, scenario: Scenario, from: string, to: string): Changes {
  const moved = Object.keys(keys).filter((key) => isUnder(key, from));
  return {
    ...clearing(keys, from),
    ...Object.fromEntries(moved.map((key) => [to + key.slice(from.length), scenario[key]])),
  };
}

/** An invented move stands under `move` while it is shown, and otherwise waits under its monster. */
export function showingNoMove(format: LinkFormat, scenario: Scenario): Changes {
  if (!("attacker" in format.keys)) return {};
  const waiting = isCustom(scenario.move) && moving(format, scenario, "move", `${attackerOf(scenario)}.move`);
  return { ...clearing(format.keys, "move", "attacker"), ...waiting };
}

export function choosingMove(
  format: LinkFormat,
  scenario: Scenario,
  attacker: Side,
  move: string | undefined,
): Changes {
  const none = showingNoMove(format, scenario);
  const invented = isCustom(move) && moving(format, withChanges(scenario, none), `${attacker}.move`, "move");
  return { ...none, ...invented, move, attacker };
}

export function monsterOn(format: LinkFormat, scenario: Scenario, side: Side): Required<MonsterValue> {
  const all = withChanges(scenario, showingNoMove(format, scenario));
  const { build, state } = keysOn(format, side);
  const read = (keys: [string, string][]): Changes => Object.fromEntries(keys.map(([name, key]) => [name, all[key]]));
  return { species: (all[side] ?? format.defaults[side]) as string, build: read(build), state: read(state) };
}

const isOrder = (policy?: string): boolean => policy !== undefined && !tactics.some((word) => word === nameKey(policy));

/** An order of moves belongs to its monster. Any other way of playing is the player's, and stays on its side. */
function playing(format: LinkFormat, scenario: Scenario, side: Side, brought?: string): Changes {
  const key = `policy.${side}`;
  if (isChoices(format.keys[key] ?? "text")) return {};
  if (isOrder(brought)) return { [key]: brought };
  return isOrder(scenario[key]) ? { [key]: format.starters?.[key] } : {};
}

/** The changes that put `monster` on a side, with nothing left of the one that was there. */
export function placing(format: LinkFormat, scenario: Scenario, side: Side, monster: MonsterValue): Changes {
  const values = { ...monster.build, ...monster.state };
  const keys = Object.values(keysOn(format, side)).flatMap((each) => each.filter(([name]) => name !== "policy"));
  return {
    ...(attackerOf(scenario) === side && showingNoMove(format, scenario)),
    ...Object.fromEntries(keys.map(([name, key]) => [key, values[name]])),
    ...playing(format, scenario, side, values.policy),
    [side]: monster.species,
  };
}

/** Picking a species starts a new monster at the same level. */
export const choosingSpecies = (format: LinkFormat, scenario: Scenario, side: Side, species: string): Changes =>
  placing(format, scenario, side, { species, build: { level: scenario[`${side}.level`] } });

/** In a link, `attackerSide` is the side of `a` and `defenderSide` that of `b`, whoever attacks. */
export const otherFieldSide = (key: string): string =>
  key.replace(
    /^field\.(attacker|defender)Side/,
    (_, role) => `field.${role === "attacker" ? "defender" : "attacker"}Side`,
  );

/** The two monsters trade places, each with its side of the field. Your invented move is shown if you have one. */
export function swapping(format: LinkFormat, scenario: Scenario): Changes {
  const fieldKeys = Object.keys(format.keys).filter((key) => otherFieldSide(key) !== key);
  const orders = picked(scenario, (key) => isUnder(key, "policy"));
  const changes = Object.assign(
    showingNoMove(format, scenario),
    ...sides.map((side) => placing(format, orders, side, monsterOn(format, scenario, otherSide(side)))),
    Object.fromEntries(fieldKeys.map((key) => [key, scenario[otherFieldSide(key)]])),
  );
  const swapped = withChanges(scenario, changes);
  return swapped["a.move"] ? { ...changes, ...choosingMove(format, swapped, "a", custom) } : changes;
}
