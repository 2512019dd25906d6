import { effect, untracked } from "@preact/signals";
import { formatLink, parseLink } from "../../link/scenario.js";
import { readPreference, savePreference } from "../../storage/preferences.js";
import type { Entry } from "../session/history.js";
import type { Session } from "../session/session.js";

/** Keeps the session's history in the browser's, and so its scenario in the address. */
export function followAddress(session: Session): void {
  /** How far down each step was left. */
  const scrolls = new Map<number, number>();
  function place(): string | undefined {
    const state = session.state.value;
    return state && `${state.rules} ${state.view.id} ${state.scenario[state.view.subject ?? ""]}`;
  }
  let shown = place();

  /** A new view or subject opens at its top, and one that is returned to where it was left. Undo within a view moves nothing. */
  function scrollIfMoved(top = 0): void {
    if (shown && shown !== place()) requestAnimationFrame(() => scrollTo({ top }));
    shown = place();
  }

  function write({ link, ...kept }: Entry, isNew: boolean): void {
    try {
      history[isNew ? "pushState" : "replaceState"](kept, "", formatLink(link));
    } catch {
      // Safari refuses more than 100 changes in a few seconds; the next edit catches up.
    }
    if (!isNew) return;
    scrolls.set(kept.index - 1, scrollY);
    scrollIfMoved();
    savePreference("rules", link.rules ?? "");
  }

  /** The steps of a keystroke, which wait until its answer is painted. Any other act of the user's ends the wait. */
  const unwritten: Parameters<typeof write>[] = [];
  function flush(): void {
    for (const step of unwritten.splice(0)) write(...step);
  }
  function writeInTurn(entry: Entry, isNew: boolean): void {
    unwritten.push([entry, isNew]);
    if (!session.trail.isBehind.value || !session.trail.state.value) flush();
  }
  function back(): void {
    flush();
    history.back();
  }

  async function read(isFirst: boolean): Promise<void> {
    // The browser has left the entry that they were to follow.
    unwritten.length = 0;
    const kept: Omit<Entry, "link"> | null = history.state;
    const last = session.history.index.value;
    const index = kept?.index ?? (isFirst ? 0 : last + 1);
    scrolls.set(last, scrollY);
    if (!kept) history.replaceState({ index }, "");
    // A link without `rules` means the same to everyone; only a bare address opens the remembered game.
    const rules = readPreference("rules") ?? "";
    const link =
      location.hash.length <= 1 && Object.hasOwn(session.ruleSets, rules) ? { rules } : parseLink(location.hash);
    await session.history.arrive({ ...kept, index, link }, !kept);
    scrollIfMoved(kept ? scrolls.get(index) : 0);
  }

  history.scrollRestoration = "manual";
  session.history.keepIn({ write: writeInTurn, back });
  effect(() => void (session.trail.isBehind.value || untracked(flush)));
  addEventListener("popstate", () => read(false));
  void read(true);
}
