import type { DuelChances } from "../../duel.js";
import type { Named } from "../../names.js";
import { widened, wilson } from "./interval.js";
import type { Score } from "./pairs.js";
import type { FightLength, HeatMap, Standing } from "./types.js";

/** Running sums, so that memory does not grow with the number of fights. */

/** How many turns the design wants a fight between equals to last. */
export const aim = 3;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

export class LengthTally {
  readonly #level: number;
  readonly #turns: number[] = [];
  #pairs = 0;
  #unresolved = 0;

  constructor(level: number) {
    this.#level = level;
  }

  /** The duels of one pair. */
  add(duels: readonly DuelChances[]): void {
    this.#pairs++;
    for (const { turns, unresolved } of duels) {
      this.#unresolved += unresolved / duels.length;
      for (const [index, chance] of turns.entries())
        this.#turns[index] = (this.#turns[index] ?? 0) + chance / duels.length;
    }
  }

  result(): FightLength {
    const turns = this.#turns.map((total) => total / this.#pairs);
    const ended = sum(turns);
    let soFar = 0;
    const middle = turns.findIndex((share) => {
      soFar += share;
      return share > 0 && soFar >= ended / 2;
    });
    return {
      level: this.#level,
      pairs: this.#pairs,
      meanTurns: ended > 0 ? sum(turns.map((share, index) => share * (index + 1))) / ended : 0,
      medianTurns: middle + 1,
      nearAim: sum(turns.slice(aim - 2, aim + 1)),
      unresolved: this.#unresolved / (this.#pairs || 1),
      turns,
    };
  }
}

/** Wins, by slug. */
class WinTally {
  readonly #records = new Map<string, Score & { fights: number }>();

  add(slug: string, { wins, doubt }: Score): void {
    const record = this.#records.get(slug) ?? { fights: 0, wins: 0, doubt: 0 };
    record.fights++;
    record.wins += wins;
    record.doubt += doubt;
    this.#records.set(slug, record);
  }

  rate(slug: string): number | null {
    const record = this.#records.get(slug);
    return record ? record.wins / record.fights : null;
  }

  standings(entries: readonly Named[], unsolved: number): Standing[] {
    return entries.flatMap(({ slug, name }) => {
      const record = this.#records.get(slug);
      if (!record) return [];
      const { fights, wins, doubt } = record;
      const winRate = wins / fights;
      return { slug, name, fights, ...widened(wilson(winRate, unsolved / fights), doubt / fights), winRate };
    });
  }
}

/** Wins by shape or by type, overall and against each other. */
export class GroupTally {
  readonly #overall = new WinTally();
  readonly #rows = new Map<string, WinTally>();

  add(own: readonly string[], opposing: readonly string[], score: Score): void {
    for (const slug of own) {
      this.#overall.add(slug, score);
      const row = this.#rows.get(slug) ?? new WinTally();
      for (const other of opposing) row.add(other, score);
      this.#rows.set(slug, row);
    }
  }

  /** @param unsolved The share of all pairs that the sample lacks. */
  result(entries: readonly Named[], unsolved: number): HeatMap {
    const groups = this.#overall.standings(entries, unsolved);
    const cells = groups.map((row) => groups.map(({ slug }) => this.#rows.get(row.slug)?.rate(slug) ?? null));
    return { groups, cells };
  }
}
