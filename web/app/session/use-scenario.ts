import { useComputed } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { InputError } from "../../lib/input-error.js";
import { keyOfField, keysReadIn } from "../../link/format.js";
import { isUnder, type Scenario } from "../../link/scenario.js";
import type { Session, State } from "./session.js";

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = (): Session => useContext(SessionContext) as Session;

/** True inside the parts that follow `session.trail`. */
export const TrailingContext = createContext(false);

export interface ScenarioAccess extends State, Pick<Session, "edit" | "set"> {
  /** What a field shows: the text that waits in it, or else its value. */
  text(key: string): string;
  /** Whether the view reads this key, or any under it. A field for one that it does not is left out. */
  reads(key: string): boolean;
  /** Why a field waits. It may be a cell of a list, such as `foes.0.level`. */
  problem(field: string): InputError | undefined;
  /** Whether a field under any of these keys waits. */
  hasProblem(...groups: string[]): boolean;
}

export function useScenario(): ScenarioAccess {
  const { state: leading, trail, edit, set } = useSession();
  const state = ((useContext(TrailingContext) && trail.state.value) || leading.value) as State;
  const read = keysReadIn(state.page.link, state.whole);
  return {
    ...state,
    edit,
    set,
    text: (key) => state.waiting[key] ?? state.scenario[key] ?? "",
    reads: (key) => read.has(key) || [...read].some((each) => isUnder(each, key)),
    problem(field) {
      const found = state.problems.get(keyOfField(field));
      return found && isUnder(found.field, field) ? found : undefined;
    },
    hasProblem: (...groups) => [...state.problems.keys()].some((key) => isUnder(key, ...groups)),
  };
}

/** One part of the state, for a component that need not be drawn again when any other changes. */
export function useStatePart<Part>(session: Session, partOf: (state?: State) => Part): Part {
  return useComputed(() => partOf(session.state.value)).value;
}

/** Works out `answer` from what the view reads, again only when that changes, or the part of it that matches `part`. */
export function useAnswer<T>(answer: (scenario: Scenario) => T, part?: RegExp): T {
  const { scenario, page } = useScenario();
  const inputs = part ? JSON.stringify(Object.entries(scenario).filter(([key]) => part.test(key))) : scenario;
  return useMemo(() => answer(scenario), [inputs, page]);
}

/** State that outlasts a visit to another view, and is no part of a link. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const { memory } = useSession();
  const { rules, view } = useScenario();
  const [, redraw] = useState({});
  const key = `${rules} ${view.id} ${name}`;
  function keep(value: T): void {
    memory.set(key, value);
    redraw({});
  }
  return [memory.has(key) ? (memory.get(key) as T) : initial, keep];
}
