// What the records of generations 1 to 4 need beyond what the packages say.

const cure = (cures) => ({ rule: "statusBerry", cures });

const itemsIn = {
  2: {
    berry: { rule: "oranBerry" },
    goldberry: { rule: "sitrusBerry" },
    miracleberry: { rule: "lumBerry" },
    bitterberry: { rule: "persimBerry" },
    iceberry: cure("burn"),
    przcureberry: cure("paralysis"),
    psncureberry: cure("poison"),
    mintberry: cure("sleep"),
    burntberry: cure("freeze"),
    // Game bug: the Scale has the effect that was meant for the Fang.
    dragonscale: { rule: "typeBooster", types: ["dragon"] },
    dragonfang: { rule: "none" },
  },
  3: { seaincense: { rule: "seaIncense" }, laxincense: { rule: "laxIncense" } },
};

export const earlyItems = (generation) => itemsIn[generation] ?? {};

function flagWords(generation, flags) {
  const crash = ["1 HP", "an eighth of the damage"][generation - 1] ?? "half of the damage";
  const words = {
    binds:
      generation === 1
        ? "It hits for 2 to 5 turns, in which the target cannot move."
        : `It binds the target, which loses HP for 2 to ${generation === 2 ? 4 : 5} turns.`,
    crashes: `If it misses, its user loses ${crash}.`,
    ...(generation === 1 && { rampages: "It goes on for 3 or 4 turns, then confuses its user." }),
    ...(generation === 2 && { accuracyPerHit: "It stops after 1, 2 or 3 hits, each as likely." }),
  };
  const own = Object.entries(words).filter(([flag]) => flags.includes(flag));
  return own.length > 0 ? { flagWords: Object.fromEntries(own) } : {};
}

/** Amends the record that every generation's moves get. */
export function earlyMove(generation, move, record) {
  const isTripleKick = move.id === "triplekick" && generation === 2;
  const flags = [...new Set([...(record.flags ?? []), ...(isTripleKick ? ["accuracyPerHit"] : [])])];
  const isTypeless = ["doomdesire", "futuresight"].includes(move.id);
  return {
    ...record,
    flags,
    ...flagWords(generation, flags),
    ...(isTripleKick && { hits: 3 }),
    ...(isTypeless && { type: "???" }),
    ...(record.name.startsWith("Hidden Power ") && { power: 70 }),
    // It goes by weight only from generation 3.
    ...(move.id === "lowkick" && generation < 3 && { rule: "none" }),
    // The core knows Struggle's recoil.
    ...(move.id === "struggle" && { recoil: undefined }),
  };
}
