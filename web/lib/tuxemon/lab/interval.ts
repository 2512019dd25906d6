/** Intervals for a win rate that a sample estimates. */

/** Of the normal distribution, for 95%. */
const z = 1.96;

export interface Estimate {
  winRate: number;
  least: number;
  most: number;
}

/**
 * Wilson's interval and its middle, which is drawn towards a half so that four wins in four are not 100%.
 * @param noise The estimate's variance over `rate × (1 − rate)`: 1 / n for n coin tosses, and 0 for a whole table.
 */
export function wilson(rate: number, noise: number): Estimate {
  const pull = z * z * noise;
  const winRate = (rate + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * rate * (1 - rate) + (pull * pull) / 4) / (1 + pull);
  return widened({ winRate, least: winRate, most: winRate }, margin);
}

export const widened = ({ winRate, least, most }: Estimate, margin: number): Estimate => ({
  winRate,
  least: Math.max(0, least - margin),
  most: Math.min(1, most + margin),
});
