import { nameKey } from "../lib/names.js";
import type { Scenario } from "../link/scenario.js";

/** Each card, with the view of the full calculator that it opens. */
export const cardViews = {
  stats: "stats",
  caps: "training",
  damage: "battle",
  plan: "challenge",
  versus: "duel",
  matchups: "everyone",
  boss: "raid",
  fits: "ivs",
  ranks: "league",
  cost: "stats",
  breakpoints: "breakpoints",
} as const;
export type CardName = keyof typeof cardViews;

/** The Guide's cards, each of which opens the view of its own name. */
export const guideCards = ["species", "technique", "move", "trainer", "place"];

export interface Look {
  /** Both are absent for the full calculator. */
  card?: CardName;
  guideCard?: string;
  /** Absent to follow the host. */
  theme?: "light" | "dark";
}

/** Takes the keys that only an embed has out of its link. A `theme` that is not valid stays in, to be reported. */
export function lookOf(given: Scenario): Look & { link: Scenario } {
  const look: Look = {};
  const link: Record<string, string> = {};
  let isFull = false;
  for (const [key, value] of Object.entries(given)) {
    const [name, word] = [nameKey(key), nameKey(value)];
    if (name === "full") isFull = !["false", "no", "0"].includes(word);
    else if (name === "theme" && (word === "light" || word === "dark")) look.theme = word;
    else if (name === "view" && Object.hasOwn(cardViews, word)) look.card = word as CardName;
    else if (name === "view" && guideCards.includes(word)) link.view = look.guideCard = word;
    else if (name !== "theme" || !["", "auto"].includes(word)) link[key] = value;
  }
  if (look.card) link.view = cardViews[look.card];
  return {
    link,
    theme: look.theme,
    card: isFull ? undefined : look.card,
    guideCard: isFull ? undefined : look.guideCard,
  };
}
