import type { Deed, Lineup, MemberState, Position, TurnOutcome } from "../../../lib/tuxemon/game/fight/types.js";
import type { TuxemonStat } from "../../../lib/tuxemon/types.js";
import { statNames } from "../../../lib/tuxemon/vocabulary.js";
import { type Side, sides } from "../../../link/monster.js";
import type { Changes } from "../../../link/scenario.js";
import { writtenPosition } from "../../../link/tuxemon/challenge-position.js";
import type { Fight } from "./fight.js";

/** Following a fight: a turn's outcomes in a player's words, and the link after one. */

export type Standing = Pick<TurnOutcome, "position" | "ending">;

export const reaching = ({ input }: Fight, { position, ending }: Standing): Changes => ({
  ...writtenPosition(position, input.bag ?? {}),
  "now.ended": ending ?? undefined,
});

function changesIn({ dex }: Fight, name: string, before: MemberState, after: MemberState): (string | false)[] {
  if (after.hp === 0) return [before.hp > 0 && `${name} fainted`];
  const status = (state: MemberState): string => dex.statuses.nameOf(state.status ?? "");
  const stages = (Object.keys(statNames) as TuxemonStat[]).map((stat) => {
    const by = (after.stages?.[stat] ?? 0) - (before.stages?.[stat] ?? 0);
    return (
      by !== 0 &&
      `${name}’s ${statNames[stat]} ${by > 0 ? "rose" : "fell"}${Math.abs(by) > 1 ? ` by ${Math.abs(by)}` : ""}`
    );
  });
  const types = after.types?.map((type) => dex.types.nameOf(type)).join(" and ");
  return [
    after.status !== before.status &&
      (after.status ? `${name} got ${status(after)}` : `${name} lost ${status(before)}`),
    ...stages,
    String(after.types) !== String(before.types) && `${name} became ${types ?? "its own type"}`,
    Boolean(after.returnsWith) && !before.returnsWith && `${name} vanished`,
    after.hp !== before.hp && `${name} ${after.hp < before.hp ? "down" : "up"} to ${after.hp} HP`,
  ];
}

function deedWords(owner: string, { move, hit }: Deed): string | false {
  if (move === null) return owner === "Your" && "You did not get to move";
  return hit !== null && `${owner} ${move} ${hit ? "hit" : "missed"}`;
}

function factsOf(fight: Fight, before: Position | undefined, outcome: TurnOutcome): string[] {
  const { you, foe, position, ending } = outcome;
  const changes = sides.flatMap((side) =>
    fight.monsters[side].flatMap(({ name, hp }, at) =>
      changesIn(
        fight,
        side === "b" && fight.monsters.a.some((own) => own.name === name) ? `Foe’s ${name}` : name,
        before?.[side].members[at] ?? { hp },
        position[side].members[at] as MemberState,
      ),
    ),
  );
  const isCaught = fight.input.goal === "catch" && ending === "win";
  const facts = [isCaught && "Caught", deedWords("Your", you), deedWords("Its", foe), ...changes];
  return facts.filter((fact) => fact !== false);
}

export interface Told {
  /** The likeliest of those that look like this. */
  outcome: TurnOutcome;
  /** Given that it was one of these. */
  chance: number;
  words: string;
}

/** Says only what tells them apart, the likeliest first. Those that a player cannot tell apart are one. */
export function toldApart(fight: Fight, outcomes: readonly TurnOutcome[]): Told[] {
  const facts = outcomes.map((outcome) => factsOf(fight, fight.input.position, outcome));
  const total = outcomes.reduce((sum, { chance }) => sum + chance, 0);
  const told = new Map<string, Told>();
  for (const [at, outcome] of outcomes.entries()) {
    const own = facts[at]?.filter((fact) => !facts.every((others) => others.includes(fact)));
    const words = own?.join(" · ") || "Nothing else happened";
    const first = told.get(words) ?? { outcome, chance: 0, words };
    told.set(words, { ...first, chance: first.chance + outcome.chance / total });
  }
  return [...told.values()].sort((first, second) => second.chance - first.chance);
}

/** The fight once the player has put one monster's state right, which may fell it or bring it back. */
export function corrected(fight: Fight, side: Side, place: number, state: MemberState): Standing {
  const before = fight.input.position as Position;
  const members = before[side].members.with(place, state.hp > 0 ? state : { hp: 0 });
  // A foe's monsters come out in order.
  const next = side === "b" ? members.findIndex(({ hp }) => hp > 0) : -1;
  const position: Position = { ...before, [side]: { members, active: next < 0 ? before[side].active : next } };
  const isBeaten = (lineup: Lineup): boolean => lineup.members.every(({ hp }) => hp === 0);
  const hasLostOne = position.a.members.some(({ hp }, at) => hp === 0 && fight.monsters.a[at]?.hp !== 0);
  const { goal } = fight.input;
  if (isBeaten(position.a) || (goal === "nobody-faints" && hasLostOne)) return { position, ending: "lose" };
  return { position, ending: isBeaten(position.b) ? (goal === "catch" ? "lose" : "win") : null };
}
