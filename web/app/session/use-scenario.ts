import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Changes, Scenario } from "../../link/scenario.js";
import type { Session, State } from "./session.js";

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = (): Session => useContext(SessionContext) as Session;

export interface ScenarioAccess extends State {
  /** What a field shows: its draft, or else its default. */
  text(key: string): string;
  edit(changes: Changes): void;
}

export function useScenario(): ScenarioAccess {
  const session = useSession();
  const state = session.state.value as State;
  return { ...state, text: (key) => state.draft[key] ?? state.page.link.defaults[key] ?? "", edit: session.edit };
}

/** Works out `answer` from the last valid scenario, again only when a key that matches `reads` changes. */
export function useAnswer<T>(answer: (scenario: Scenario) => T, reads = /./): T {
  const { scenario, page } = useScenario();
  const inputs = JSON.stringify(Object.entries(scenario).filter(([key]) => reads.test(key)));
  return useMemo(() => answer(scenario), [inputs, page]);
}
