export const limits = {
  bytes: 2 ** 20,
  lines: 50_000,
  sets: 3000,
  lineLength: 300,
  /** Finding the nearest names takes milliseconds for each. */
  listedProblems: 50,
};
