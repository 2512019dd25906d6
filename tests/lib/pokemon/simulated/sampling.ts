/** Whether counts of simulated battles fit the chances that we work out. */

/** `SIM_BATTLES=2000` plays that many for each case that has luck in it. */
export const battles = Number(process.env.SIM_BATTLES ?? 40);

/** One tail of a normal curve beyond 4 standard errors. Tails here are binomial, as many chances are near 0 or 1. */
const rarest = 3.2e-5;
const standardErrors = 4;

function chanceOfAtLeast(count, total, chance) {
  if (count === 0 || chance >= 1) return 1;
  if (chance <= 0) return 0;
  let [logWays, sum] = [0, 0];
  for (let k = 1; k <= total; k++) {
    logWays += Math.log((total - k + 1) / k);
    if (k >= count) sum += Math.exp(logWays + k * Math.log(chance) + (total - k) * Math.log1p(-chance));
  }
  return sum;
}

/** The chance of a count that is at least so far off. */
export const tailOf = (count, total, least, slack = 0) =>
  Math.min(chanceOfAtLeast(count, total, least + slack), chanceOfAtLeast(total - count, total, 1 - least));

/** A complaint, unless `count` of `total` could come from a chance between `least` and `least + slack`. */
export function misfitOfShare(what, count, total, least, slack = 0) {
  const tail = tailOf(count, total, least, slack);
  return tail < rarest ? [`${what}: ${count} of ${total}, for a chance of ${least.toFixed(4)}`] : [];
}

/** `curve[n]` is the chance of having ended by step n + 1, and `ends` holds the step on which each battle did. */
export const misfitsOfCurve = (what, curve, ends, slack = 0) =>
  curve.flatMap((chance, n) =>
    misfitOfShare(`by ${what} ${n + 1}`, ends.filter((end) => end <= n + 1).length, ends.length, chance, slack),
  );

/** The mean shows a small shift of the whole curve sooner than any one point of it does. */
function misfitOfMean({ turns, meanTurns, unresolved }, ends) {
  const variance = turns.reduce((sum, chance, n) => sum + chance * (n + 1 - meanTurns) ** 2, 0);
  const mean = ends.reduce((sum, end) => sum + end) / ends.length;
  // One rare battle is not yet a shift, so a few turns in all are let pass.
  const allowed = standardErrors * Math.sqrt(variance / ends.length) + 3 / ends.length;
  return unresolved < 1e-4 && Math.abs(mean - meanTurns) > allowed ? [`mean turns: ${mean}, for ${meanTurns}`] : [];
}

export function misfitsOfDuel(ours, played) {
  const ends = played.map(({ turn }) => turn);
  let ended = 0;
  const curve = ours.turns.map((chance) => {
    ended += chance;
    return ended;
  });
  return [
    ...misfitOfShare("wins", played.filter(({ isWon }) => isWon).length, played.length, ours.win, ours.unresolved),
    ...misfitOfMean(ours, ends),
    ...misfitsOfCurve("turn", curve, ends, ours.unresolved),
  ];
}
