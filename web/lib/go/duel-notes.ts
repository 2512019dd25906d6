import { phrasebook } from "../remarks.js";

type Named = { name: string };

export const duelRemarks = phrasebook({
  chargedBeforeFast: () =>
    "This rests on a charged move landing before a fast move of the same turn. Footage of the game shows that order" +
    " since June 2026, but it is not official.",
  lostFastMove: () =>
    "A fast move that would have knocked out is still under way when its user faints. That it is then lost is unconfirmed.",
  shieldedMoveSeen: () => "A side that shields is taken to see which move it blocked, which is unconfirmed.",
  priorityTie: () => "Both have the same Attack, so when both throw, each is taken to go first half of the time.",
  standoff: () =>
    "A side waits for the other to commit first. If both keep waiting, the battle’s timer decides by the share of HP," +
    " so whoever is behind must break off at a moment that cannot be guessed. Such turns are not counted.",
  longDuel: () => "The duel may outlast the battle’s timer of 270 seconds, which is left out.",
  ratingUnproved: () => "The rating is that of the play found. Other play that wins as often may rate better.",
  aegislashForms: () =>
    "When Aegislash changes form, its Blade Forme’s level and its fast moves as Shield are unconfirmed.",
  aegislashStartsAsShield: () =>
    "Aegislash enters a trainer battle in Shield Forme, so the level given is that form’s.",
  morpekoForms: () => "That Morpeko changes mode after each of its charged moves is unconfirmed.",
  mimikyuDisguise: () =>
    "That Mimikyu’s disguise takes one charged move, and then costs it a stage of Defense, is unconfirmed.",
  cramorantGulp: () => "When Cramorant catches and spits its prey, and what that does, is unconfirmed.",
  miniorForms: () => "Minior’s change of form is left out.",
  megaThirdMove: ({ name }: Named) =>
    `${name}’s third charged move is taken at Mega level 1. Higher levels may add up to 30%, which is unconfirmed.`,
  overDuelCap: ({ name, cp, cpCap }: Named & { cp: number; cpCap: number }) =>
    `${name} has ${cp} CP, which is over the cap of ${cpCap}.`,
  noGymDuels: () => "cannot be set in a trainer battle",
  unknownGoChoice: ({ name, known }: Named & { known: string[] }) =>
    `must be "fast", "wait" or one of its moves (${known.join(", ")}), not ${JSON.stringify(name)}`,
});
