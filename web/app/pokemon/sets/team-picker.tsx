import type { JSX } from "preact";
import type { SetMember } from "./teams.js";

/** By the team's number; sets before any heading are team 0. */
export function teamsOf(members: readonly SetMember[]): Map<number, SetMember[]> {
  const teams = new Map<number, SetMember[]>();
  for (const member of members) {
    const number = member.set.team?.number ?? 0;
    if (!teams.get(number)?.push(member)) teams.set(number, [member]);
  }
  return teams;
}

function labelOf([first]: SetMember[]): string {
  const { name, folder, format } = first?.set.team ?? {};
  return `${folder ? `${folder}/` : ""}${name || "Untitled"}${format ? ` (${format})` : ""}`;
}

interface Props {
  teams: Map<number, SetMember[]>;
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
