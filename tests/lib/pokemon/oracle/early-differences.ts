/** Where generations 1 to 4 differ from the peer on purpose; docs/rules/pokemon-early.md gives the reasons. */

const isOneOf = (name, names) => names.split(", ").includes(name);
const either = ({ attacker, defender }, holds) => holds(attacker) || holds(defender);
const hasHazards = ({ field }) => field?.defenderSide?.stealthRock || field?.defenderSide?.spikes;

export const earlyDifferences = {
  "moves that the peer gives no damage": ({ move }) =>
    isOneOf(move, "Super Fang, Endeavor, Fissure, Guillotine, Horn Drill, Sheer Cold"),
  "Explosion halves Defense last": ({ move }, { dex }) =>
    dex.generation <= 2 && isOneOf(move, "Explosion, Self-Destruct"),
  "a high critical chance is no certainty": ({ move, assume }, { dex }) =>
    dex.generation === 1 && !assume?.critical && isOneOf(move, "Crabhammer, Karate Chop, Razor Leaf, Slash"),
  "Counter needs a hit to return": ({ move }, { dex }) => dex.generation === 1 && move === "Counter",
  "Dream Eater needs sleep": ({ move, defender }) => move === "Dream Eater" && defender.status !== "sleep",
  "a foreseen hit is never critical": ({ move, assume }) =>
    assume?.critical && isOneOf(move, "Future Sight, Doom Desire"),
  "a foreseen hit passes Protect": ({ move, field }) =>
    field?.defenderSide?.protect && isOneOf(move, "Future Sight, Doom Desire"),
  "a foreseen hit is typeless under Normalize": ({ move, attacker }) =>
    attacker.ability === "Normalize" && isOneOf(move, "Future Sight, Doom Desire"),
  "Flail and Reversal deal at least 1": (input, rules) =>
    rules.dex.generation === 2 && isOneOf(input.move, "Flail, Reversal") && rules.attack(input).max === 1,
  "Hidden Power goes by the IVs": ({ move }) => move === "Hidden Power",
  "Fury Cutter grows": ({ move, attacker }) => move === "Fury Cutter" && attacker.usesInARow > 0,
  "Triple Kick starts at 10": ({ move }, { dex }) => move === "Triple Kick" && dex.generation === 2,
  "Smelling Salts doubles": ({ move, defender }) => move === "Smelling Salts" && defender.status === "paralysis",
  "Weather Ball is physical when Normal": ({ move }, { dex }) => move === "Weather Ball" && dex.generation === 3,
  "a frozen target has no Flash Fire": ({ defender }) =>
    defender.ability === "Flash Fire" && defender.status === "freeze",
  "Gyro Ball adds 1": ({ move }) => move === "Gyro Ball",
  "Fling's power": ({ move }) => move === "Fling",
  "Metronome comes before the roll": ({ attacker }) => attacker.item === "Metronome" && attacker.usesInARow > 0,
  "Simple doubles a stage once, when it is read": (input) => either(input, ({ ability }) => ability === "Simple"),
  "Download sees stages": ({ attacker }) => attacker.ability === "Download",
  "hazards come first": (input) => hasHazards(input) && isOneOf(input.move, "Brine, Crush Grip, Wring Out"),
};
