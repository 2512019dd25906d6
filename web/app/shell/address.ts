import type { RuleSetName } from "../../lib/index.js";
import { formatLink, parseLink } from "../../link/scenario.js";
import { readPreference, savePreference } from "../../storage/preferences.js";
import { pages } from "../pages.js";
import type { Session } from "../session/session.js";

/** Keys that change with each keystroke make one step of history for each burst of typing. */
const burstMs = 1500;

/** Keeps the browser's address and the session in step. */
export function followAddress(session: Session): void {
  let last = { keys: "", time: 0 };

  function write(method: "pushState" | "replaceState"): void {
    const link = formatLink(session.link);
    if (link === location.hash) return;
    try {
      history[method](null, "", link);
    } catch {
      // Safari refuses more than 100 changes in a few seconds; the next edit catches up.
    }
  }

  async function read(): Promise<void> {
    last = { keys: "", time: 0 };
    // A link without `rules` means the same to everyone; only a bare address opens the remembered rule set.
    const remembered = readPreference("rules") ?? "";
    const isBare = location.hash.length <= 1 && Object.hasOwn(pages, remembered);
    await session.open(parseLink(location.hash), isBare ? (remembered as RuleSetName) : undefined);
    if (session.state.value && !session.failure.value && !session.notice.value) write("replaceState");
  }

  session.onEdit = (changed) => {
    const keys = changed.join();
    const isTyping = document.activeElement instanceof HTMLInputElement && document.activeElement.role !== "combobox";
    write(isTyping && keys === last.keys && Date.now() - last.time < burstMs ? "replaceState" : "pushState");
    last = { keys, time: Date.now() };
    if (keys === "rules") savePreference("rules", session.link.rules ?? "");
  };
  addEventListener("hashchange", read);
  void read();
}
