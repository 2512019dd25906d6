import type { Noted } from "../../lib/remarks.js";

/** Each step of a search says that it stopped at its budget, which is not so while it goes on. */
export function notesSoFar({ notes, remarks }: Noted, isSearching: boolean): string[] {
  const early = isSearching && remarks.find(({ code }) => code === "searchStopped")?.text;
  return notes.filter((note) => note !== early);
}
