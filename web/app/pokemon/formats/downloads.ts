import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Side } from "../../../link/monster.js";
import type { Session } from "../../session/session.js";

/** All of the real sets that the first load pays for. The rest is fetched when one is first wanted. */

/** Present once its code has arrived, until the user hides it. */
export const setChips = signal<FunctionComponent<{ side: Side }> | undefined>(undefined);

export const fetchChoosing = async (): Promise<typeof import("./choosing.js")> => {
  const choosing = await import("./choosing.js");
  setChips.value = choosing.SetChips;
  return choosing;
};

export async function withChoosing(
  session: Session,
  work: (choosing: Awaited<ReturnType<typeof fetchChoosing>>) => unknown,
): Promise<void> {
  try {
    await work(await fetchChoosing());
  } catch {
    session.news.value = ["The format’s sets could not be fetched. Check the connection, and try again."];
  }
}
