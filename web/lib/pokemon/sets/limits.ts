export const limits = {
  /** These two leave room for the longest text that `exportSets` writes. */
  bytes: 8 * 2 ** 20,
  lines: 100_000,
  sets: 3000,
  lineLength: 300,
  /** Finding the nearest names takes milliseconds for each. */
  listedProblems: 50,
};
