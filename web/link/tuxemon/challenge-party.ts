import { InputError, renamingFields } from "../../lib/input-error.js";
import { largestParty } from "../../lib/party.js";
import type { GameMonster, GameProfile } from "../../lib/tuxemon/game/types.js";
import { nameOrOwn } from "../battle.js";
import { type Keys, readGroup, under } from "../keys.js";
import type { MonsterValue } from "../monster.js";
import { type Changes, isUnder, type Scenario } from "../scenario.js";
import { challengeProblems } from "./challenge-problems.js";
import type { GameLink } from "./game.js";

/** The monsters of a challenge. Each stands under a slot, `party1` or `wild`, with the keys that `a` has. */

export const partySlots: readonly string[] = Array.from({ length: largestParty }, (_, at) => `party${at + 1}`);
export const monsterSlots: readonly string[] = [...partySlots, "wild"];

/** No fight from its start turns on these. */
const unread = ["move", "member", "policy", "stages", "currentTypes", "totalExperience", "experienceGroup"];
const unreadOf = (slot: string): string[] => [
  ...[...unread, "acquisition", "bond"],
  ...(slot === "wild" ? [] : ["gender", "catchRate"]),
];

const kept = (keys: Keys, slot: string): Keys =>
  Object.fromEntries(Object.entries(keys).filter(([key]) => !isUnder(key, ...unreadOf(slot))));

const ownKeys = ({ monsterKeys: { species, build, state } }: GameLink, slot: string): Keys =>
  kept({ ...build, ...state, ...species }, slot);

export const slotKeys = (link: GameLink, slot: string): Keys => ({
  [slot]: "text",
  ...under(slot, ownKeys(link, slot)),
});

export const slotDefaults = ({ defaults }: GameLink, slot: string): Scenario =>
  under(slot, { level: defaults["a.level"] as string, shape: defaults["a.shape"] as string });

/** The slots that hold a member. A link may leave gaps. */
export const filledSlots = (scenario: Scenario): string[] => partySlots.filter((slot) => slot in scenario);

export function monsterAt(link: GameLink, given: Scenario, slot: string): GameMonster {
  const { species, build, state } = link.monsterKeys;
  const defaults = slotDefaults(link, slot);
  const scenario = { ...defaults, ...given };
  return {
    species: nameOrOwn(scenario, defaults, slot, species),
    ...readGroup(scenario, slot, kept({ ...build, ...state }, slot)),
  } as GameMonster;
}

/** Its `hp` is 0 if it has fainted, as only a member of the party may have. */
export function profileAt(link: GameLink, scenario: Scenario, slot: string): GameProfile {
  const monster = monsterAt(link, scenario, slot);
  const hasFainted = slot !== "wild" && monster.hp === 0;
  const profile = renamingFields(
    (field) => `${slot}.${field}`.replace(/\.species\b/, ""),
    () => link.rules(scenario).profile(hasFainted ? { ...monster, hp: undefined } : monster),
  );
  return hasFainted ? { ...profile, hp: 0 } : profile;
}

export function checkSlot(link: GameLink, scenario: Scenario, slot: string): void {
  if (slot in scenario) return void profileAt(link, scenario, slot);
  const defaults = slotDefaults(link, slot);
  const isStray = (key: string): boolean => isUnder(key, slot) && scenario[key] !== defaults[key];
  if (Object.keys(scenario).some(isStray)) throw new InputError(slot, challengeProblems.noSpecies());
}

export function valueAt(link: GameLink, scenario: Scenario, slot: string): MonsterValue {
  const read = (keys: Keys): Changes =>
    Object.fromEntries(Object.keys(kept(keys, slot)).map((key) => [key, scenario[`${slot}.${key}`]]));
  const { species, build, state } = link.monsterKeys;
  return { species: scenario[slot] as string, build: read({ ...species, ...build }), state: read(state) };
}

export const partyOf = (link: GameLink, scenario: Scenario): MonsterValue[] =>
  filledSlots(scenario).map((slot) => valueAt(link, scenario, slot));

/** The changes that put `monster` in a slot, or empty it, with nothing left of the one that was there. */
export function filling(link: GameLink, slot: string, monster?: MonsterValue): Changes {
  const values = { ...monster?.build, ...monster?.state };
  const own = Object.keys(ownKeys(link, slot)).map((key) => [`${slot}.${key}`, values[key]]);
  return { [slot]: monster?.species, ...Object.fromEntries(own) };
}

/** The changes that make these the party. Its lead is open to choice again. */
export const fielding = (link: GameLink, party: readonly MonsterValue[]): Changes =>
  Object.assign({ lead: undefined }, ...partySlots.map((slot, at) => filling(link, slot, party[at])));
