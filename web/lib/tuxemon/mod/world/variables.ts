import { groupedBy } from "../../../grouped.js";
import type { PlaceRecord } from "../../world/records.js";
import { type Setting, settingsMade, settingsNeeded, withVerb } from "./events.js";
import type { Scene } from "./places.js";

/** An event that gives a variable a value. */
interface Assignment {
  key: string;
  value: string;
  place: PlaceRecord;
  needs: Setting[];
}

/** A value that a variable can have, and the choice of the player's that leads to it. */
export interface Possibility {
  value: string;
  because: Setting;
}

export type Variables = (key: string, place: PlaceRecord) => Possibility[];

const assignmentsIn = ({ place, events }: Scene): Assignment[] =>
  events.flatMap((event) => {
    const chosen = withVerb(event.actions, "choice_monster").flatMap(([choices = "", key = ""]) =>
      choices.split(":").map((value): Setting => [key, value.trim()]),
    );
    const needs = settingsNeeded(event);
    return [...settingsMade(event), ...chosen].map(([key, value]) => ({ key, value, place, needs }));
  });

/** A variable that is set more often than this does not stand for a choice of monster. */
const mostAssignments = 200;

const hasPassed = (earlier: PlaceRecord, place: PlaceRecord): boolean =>
  earlier === place ||
  (earlier.campaign === place.campaign && (earlier.order ?? Infinity) <= (place.order ?? -Infinity));

/** An event that asks for a variable's own value changes it, as when a rival's monster evolves, from that place on. */
export function variablesOf(scenes: Scene[]): Variables {
  const byKey = groupedBy(scenes.flatMap(assignmentsIn), ({ key }) => key);
  return (key, place) => {
    const all = byKey.get(key) ?? [];
    if (all.length > mostAssignments) return [];
    const formerValue = ({ needs }: Assignment): string | undefined => needs.find(([other]) => other === key)?.[1];
    const firsts = [...new Map(all.filter((each) => !formerValue(each)).map((each) => [each.value, each])).values()];
    const changes = all.filter((each) => formerValue(each) && hasPassed(each.place, place));
    const next = new Map(changes.map((each) => [formerValue(each), each.value]));
    const causes = firsts.map(({ needs }) => (needs.length === 1 ? needs[0] : undefined));
    const isTraced = causes.every((cause) => cause?.[0] === causes[0]?.[0]) && new Set(causes.map(String)).size > 1;

    return firsts.map(({ value: first }, index) => {
      const values = new Set([first]);
      for (const value of values) values.add(next.get(value) ?? value);
      return { value: [...values].at(-1) ?? first, because: (isTraced && causes[index]) || [key, first] };
    });
  };
}
