// biome-ignore format: reads better as a block
export const raidTiers = [
  "one-star", "three-star", "five-star", "mega", "legendary-mega", "elite", "super-mega",
  "shadow-one-star", "shadow-three-star", "shadow-five-star",
] as const;

export const raidRankings = ["score", "dps", "tdo", "time"] as const;

/** In place of a boss's move: each of that kind that it can have. */
export const anyMove = "any";
