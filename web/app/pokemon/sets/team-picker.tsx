import type { JSX } from "preact";
import type { ImportedSet } from "../../../lib/pokemon/sets/types.js";

/** By the team's number; sets before any heading are team 0. */
export function teamsOf(sets: readonly ImportedSet[]): Map<number, ImportedSet[]> {
  const teams = new Map<number, ImportedSet[]>();
  for (const set of sets) {
    const number = set.team?.number ?? 0;
    if (!teams.get(number)?.push(set)) teams.set(number, [set]);
  }
  return teams;
}

function labelOf([first]: ImportedSet[]): string {
  const { name, folder, format } = first?.team ?? {};
  return `${folder ? `${folder}/` : ""}${name || "Untitled"}${format ? ` (${format})` : ""}`;
}

interface Props {
  teams: Map<number, ImportedSet[]>;
  shown: number;
  onPick(number: number): void;
}

export function TeamPicker({ teams, shown, onPick }: Props): JSX.Element {
  return (
    <select aria-label="Team" value={shown} onChange={({ currentTarget }) => onPick(Number(currentTarget.value))}>
      {[...teams].map(([number, sets]) => (
        <option key={number} value={number}>
          {labelOf(sets)}
        </option>
      ))}
    </select>
  );
}
