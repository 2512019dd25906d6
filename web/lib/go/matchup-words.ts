import { formatChance } from "../format.js";
import { listOf } from "../names.js";
import { doubtOf, favouriteOf, formatWin, noticeable } from "../win-chance.js";
import type { GoDuelEvent, GoDuelResult } from "./duel-types.js";
import type { GoMatchups, GoOutcome, GoTally, GoVerdict } from "./matchup-types.js";
import type { GoDuelInput } from "./types.js";

/** How duels and matchups read, on the page, on cards and in the terminal. */

export const verdictNames: Record<GoVerdict, string> = { win: "Win", even: "Even", lose: "Loss", unsure: "Unsure" };

export const shownName = (name: string, { shadow }: { shadow?: boolean }): string => (shadow ? `Shadow ${name}` : name);

export const formatRating = (rating: number): string => String(Math.round(rating));

/** Who wins more often than not. */
export function outcomeOf(result: GoDuelResult, policy: GoDuelInput["policy"]): GoOutcome {
  const { win, lose, draw, unresolved, gap, rating } = result;
  const [a, b] = [policy?.a, policy?.b].map((each = "best") => (each === "best" ? each : undefined));
  return { verdict: favouriteOf(result, { a, b }), win, lose, draw, unresolved, gap, rating };
}

type Chances = Omit<GoOutcome, "verdict" | "rating">;

/** What is left when a solver stops following two sides that go on waiting for each other. */
const leftover = 1e-9;

/** The way that every line ends, if they all end alike. */
export function onlyEnding(chances: Chances): "win" | "lose" | "draw" | undefined {
  const [only, another] = (["win", "lose", "draw"] as const).filter((ending) => chances[ending] > 0);
  return another || chances.unresolved > leftover ? undefined : only;
}

/** A word where nothing is left to chance, since most duels are so. */
export function outcomeWord(chances: Chances): string {
  const ending = onlyEnding(chances);
  return ending ? { win: "Win", lose: "Loss", draw: "Draw" }[ending] : formatWin(chances);
}

export function headlineOf(chances: Chances): string {
  const { win, lose, unresolved } = chances;
  const ending = onlyEnding(chances);
  if (ending) return { win: "You win", lose: "You lose", draw: "A draw" }[ending];
  return win === 0 && unresolved < noticeable ? `You lose ${formatChance(lose)}` : `You win ${formatWin(chances)}`;
}

/** The word, with what a search that stopped short leaves open. */
export function outcomeText(chances: Chances): string {
  const doubt = doubtOf(chances, "gap");
  return outcomeWord(chances) + (doubt && ` (${doubt})`);
}

export function tallyText({ win, lose, even, unsure }: GoTally): string {
  const rest = [even > 0 && `${even} even`, unsure > 0 && `${unsure} unsure`].filter(Boolean);
  return [`${win} ${win === 1 ? "win" : "wins"}`, `${lose} ${lose === 1 ? "loss" : "losses"}`, ...rest].join(", ");
}

/** What the compared monster gains and gives up. */
export function flipSentences({ rows }: Pick<GoMatchups, "rows">): string[] {
  const phrases = { win: "now beats", even: "is now even with", lose: "now loses to" };
  const sentences = Object.entries(phrases).flatMap(([verdict, phrase]) => {
    const names = rows.filter((row) => row.isFlipped && row.compared?.verdict === verdict).map(({ name }) => name);
    return names.length > 0 ? `It ${phrase} ${listOf(names, "and")}.` : [];
  });
  return sentences.length > 0 ? sentences : ["No matchup flips."];
}

export const shieldsText = ({ a, b }: { a: number; b: number }): string =>
  a === b ? (["no shields", "1 shield each", "2 shields each"][a] ?? "") : `shields ${a} to ${b}`;

export interface Moment extends Pick<GoDuelEvent, "turn" | "a" | "b"> {
  /** Absent for a run of fast moves. */
  side?: "a" | "b";
  text: string;
}

/** The timeline with each run of fast moves as one line: "5 × Mud Shot, 2 × Incinerate". */
export function momentsOf(timeline: readonly GoDuelEvent[]): Moment[] {
  const moments: Moment[] = [];
  let run: Record<"a" | "b", string[]> = { a: [], b: [] };
  for (const { turn, side, event, move = "", text, share = 1, a, b } of timeline) {
    // The throw that follows says that it met a shield.
    if (event === "shield" && share === 1) continue;
    if (event !== "fast" || share < 1) {
      run = { a: [], b: [] };
      moments.push({ turn, side, text: share < 1 ? `${text} (${formatChance(share)} of the time)` : text, a, b });
      continue;
    }
    if (run.a.length + run.b.length > 0) moments.pop();
    run[side].push(move);
    const counts = [run.a, run.b].flatMap((moves) => (moves.length > 0 ? `${moves.length} × ${moves[0]}` : []));
    moments.push({ turn, text: counts.join(", "), a, b });
  }
  return moments;
}
