import type { FunctionComponent, JSX } from "preact";
import type { BaseMonster, BattleRules } from "../../lib/battle.js";
import { InputError } from "../../lib/input-error.js";
import type { BattleLink } from "../../link/battle.js";
import { withDefaults } from "../../link/format.js";
import { type Side, sides } from "../../link/monster.js";
import type { Scenario } from "../../link/scenario.js";
import { entryText, readEntry } from "../../storage/saved-format.js";
import type { TextStore } from "../../storage/text-store.js";
import { useScenario } from "../session/use-scenario.js";
import { announceChange, savedMonsters, useStorageChanges } from "./device.js";
import { buildOf, type Member, memberOn, monsterIn } from "./members.js";

/** An edit of a member's build reaches the team that it came from. */

/** A member as it is stored now. */
export interface Stored<Monster = BaseMonster> {
  name: string;
  /** Ends "Edits change…". */
  place: string;
  texts: TextStore;
  id: string;
  monster: Monster;
  /** Equal for two monsters that it would store alike. */
  printOf(monster: Monster): string;
  /** The text with this build in place of its own. */
  textWith(monster: Monster): string;
}

export type Find = (id: string, rules: BattleRules) => Stored | undefined;

export interface Teams {
  writeBack(before: Scenario, after: Scenario): void;
  Member: FunctionComponent<{ side: Side }>;
}

function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function findSaved(link: BattleLink, id: string, rules: BattleRules): Stored | undefined {
  const { texts } = savedMonsters;
  const entry = readEntry(texts.get(id) ?? "");
  if (entry.kind !== "monster") return undefined;
  const stateKeys = Object.keys(link.monsterKeys.state).map((key) => key.split(".")[0]);
  const part = (monster: object, isState: boolean): object =>
    Object.fromEntries(Object.entries(monster).filter(([key]) => stateKeys.includes(key) === isState));

  /** It keeps the state that it was saved in, while that fits its build. */
  const textWith = (monster: BaseMonster): string => {
    const build = part(monster, false);
    const whole = { ...build, ...part(entry.monster, true) } as BaseMonster;
    return entryText({ ...entry, monster: unlessRefused(() => rules.profile(whole)) ? whole : build });
  };
  const printOf = (monster: BaseMonster): string => buildOf(link, monster);
  const monster = entry.monster as BaseMonster;
  return { name: entry.name, place: "your saved monster", texts, id, monster, printOf, textWith };
}

/** By member key: how its text stood before it was edited, so that Back restores that to the letter. */
const origins = new Map<string, { print: string; text?: string; written?: string }>();

function rewrite(key: string, stored: Stored, monster: BaseMonster): void {
  const [was, print, text] = [stored.printOf(stored.monster), stored.printOf(monster), stored.texts.get(stored.id)];
  if (print === was) return;
  const last = origins.get(key);
  const origin = last && last.written === text ? last : { print: was, text };
  const written = print === origin.print ? origin.text : stored.textWith(monster);
  origins.set(key, { ...origin, written });
  stored.texts.set(stored.id, written);
  announceChange();
}

export function teamsWith(link: BattleLink, homes: Partial<Record<Member["home"], Find>> = {}): Teams {
  const finders = { saved: (id: string, rules: BattleRules) => findSaved(link, id, rules), ...homes };

  /** Nothing if it is gone, or was changed elsewhere: the side is then a monster of its own, and overwrites nothing. */
  function storedOn(whole: Scenario, side: Side): Stored | undefined {
    const member = memberOn(whole, side);
    return unlessRefused(() => {
      const stored = member && finders[member.home]?.(member.id, link.rules(withDefaults(link, whole)));
      return stored && stored.printOf(stored.monster) === stored.printOf(monsterIn(link, whole, side))
        ? stored
        : undefined;
    });
  }

  function writeBack(before: Scenario, after: Scenario): void {
    for (const side of sides) {
      const key = memberOn(after, side)?.key;
      const from = key && sides.find((each) => memberOn(before, each)?.key === key);
      const stored = from && storedOn(before, from);
      if (key && stored) unlessRefused(() => rewrite(key, stored, monsterIn(link, after, side)));
    }
  }

  function MemberNote({ side }: { side: Side }): JSX.Element | null {
    const { whole, edit } = useScenario();
    useStorageChanges();
    const member = memberOn(whole, side);
    if (member?.home === "save") {
      return (
        <p class="hint">
          <strong>{member.id}</strong>, from your save. Edits leave the save as it is.
        </p>
      );
    }
    const stored = storedOn(whole, side);
    if (!stored) return null;
    return (
      <p class="hint">
        <strong>{stored.name}</strong>: edits change {stored.place}.{" "}
        <button type="button" class="link" onClick={() => edit({ [`${side}.member`]: undefined })}>
          Edit a copy
        </button>
      </p>
    );
  }

  return { writeBack, Member: MemberNote };
}
