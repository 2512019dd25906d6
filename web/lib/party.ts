import type { KnownMove } from "./policy.js";
import * as is from "./schema.js";

export const largestParty = 6;

/** A checked monster, as a duel sees it. */
export interface Duelist {
  /** "Lv 20 Memnomnom" */
  title: string;
  level: number;
  moves: readonly KnownMove[];
  isFainted?: boolean;
}

/** A list of monsters, in which one may have fainted. */
export function partySchema<Side extends Duelist>(monster: is.Schema<Side>): is.Schema<Side[]> {
  const revived = is.mapped(is.anything, (given) => {
    const { hp: _hp, status: _status, ...rest } = given as Record<string, unknown>;
    return rest;
  });
  const fainted = is.mapped(is.chained(revived, monster), (side) => ({ ...side, isFainted: true }));
  const hasFainted = (given: unknown): boolean => is.isRecord(given) && (given.hp === 0 || given.status === "faint");
  return is.list(is.either(hasFainted, fainted, monster), largestParty, 1);
}

/** The moves that a policy can name. Members of a party share those of one name. */
export function movesOfParty(party: readonly Duelist[]): readonly KnownMove[] {
  const all = party.flatMap(({ moves }) => moves);
  return party.length === 1 ? all : all.filter((move, at) => all.findIndex(({ name }) => name === move.name) === at);
}

/** The place of each of a member's moves among those of its party. */
export function moveNumbers({ moves }: Duelist, party: readonly Duelist[]): number[] {
  const known = movesOfParty(party);
  return moves.map((move, slot) => (party.length === 1 ? slot : known.findIndex(({ name }) => name === move.name)));
}
