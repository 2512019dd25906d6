import { turnLimit } from "./common.js";
import { seededDice } from "./dice.js";

/** By Bernstein's inequality, a right solver fails one comparison with a chance under 2 × e^−12, or 1 in 80,000. */
function tolerance(variance, reach, samples) {
  const slack = (12 * reach) / (3 * samples);
  return slack + Math.sqrt(slack ** 2 + (2 * 12 * Math.max(0, variance)) / samples);
}

/** Where the exact chances and a run of simulated battles differ by more than luck explains. */
export function disagreements(exact, playBattle, battles, seed) {
  const dice = seededDice(seed);
  const results = Array.from({ length: battles }, () => playBattle(dice));
  const found = [];

  /** The unresolved share may belong to any outcome. */
  function compareChance(name, chance, happened) {
    const seen = results.filter(happened).length / battles;
    const nearest = Math.max(chance, Math.min(chance + exact.unresolved, seen));
    if (Math.abs(seen - nearest) > tolerance(nearest * (1 - nearest), 1, battles)) {
      found.push(`${name}: exact ${chance}, simulated ${seen}`);
    }
  }
  for (const name of ["win", "lose", "draw"]) compareChance(name, exact[name], ({ outcome }) => outcome === name);

  if (!exact.turns) return found;

  let ended = 0;
  exact.turns.forEach((chance, index) => {
    ended += chance;
    const hasEnded = ({ outcome, turns }) => outcome !== "unresolved" && turns <= index + 1;
    if (chance > 0.01) compareChance(`over by turn ${index + 1}`, ended, hasEnded);
  });

  const lengths = results.filter(({ outcome }) => outcome !== "unresolved").map(({ turns }) => turns);
  if (exact.unresolved < 0.01) {
    const mean = lengths.reduce((total, turns) => total + turns, 0) / lengths.length;
    const variance = exact.turns.reduce((total, chance, n) => total + chance * (n + 1 - exact.meanTurns) ** 2, 0);
    const allowed = tolerance(variance, exact.turns.length, lengths.length) + exact.unresolved * turnLimit;
    if (!(Math.abs(mean - exact.meanTurns) <= allowed))
      found.push(`turns: exact ${exact.meanTurns}, simulated ${mean}`);
  }
  return found;
}
