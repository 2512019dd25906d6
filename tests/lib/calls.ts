import type { RuleSetName } from "../../web/lib/index.js";

/** Valid arguments for every call of every rule set. */

function battleCalls(a, b, move, field) {
  const { species: _, ...anyone } = b;
  const duel = { a: { ...a, hp: 5 }, b: { ...b, hp: 5 }, field, policy: { a: [move], b: "random" } };
  return {
    stats: [a],
    profile: [a],
    growth: [a],
    caps: [a],
    effectiveness: [["fire"], ["water", "fire"]],
    attack: [{ attacker: a, defender: b, move, field, assume: { hit: true, critical: false } }],
    sweep: [{ attacker: a, defender: anyone, move, field }],
    duel: [duel],
    duelSteps: [duel],
    openings: [duel],
    duelSweep: [{ ...duel, b: { level: 5 }, species: [b.species] }],
    atLevel: [a, 30],
  };
}

const goDuel = {
  a: { species: "machoke", level: 20, hp: 30, energy: 40, shields: 1 },
  b: { species: "snorlax", level: 15, hp: 30, moves: ["lick", "body-slam"] },
  policy: { a: "best", b: { choices: ["wait", "body-slam"], shields: [true] } },
  cpCap: 1500,
  effort: 0.001,
};

const nut = { species: "nut", level: 20, hp: 40 };
const rockitten = { species: "rockitten", level: 20, warm: "peppy", moves: ["ram"], stages: { melee: 1 } };
const trained = { ...rockitten, ivs: { hp: 7 }, training: { melee: 10 }, item: "die", status: "poison" };
const growing = { monster: rockitten, opponents: [{ species: "nut", level: 20 }] };
const tuxemonCalls = {
  afterBattle: [growing],
  trainers: [{ monster: rockitten, stat: "speed", level: 20 }],
  foods: [rockitten],
};

const fight = {
  party: [
    { species: "rockitten", level: 8, hp: 9 },
    { species: "nut", level: 8, hp: 0 },
  ],
  wild: { species: "aardorn", level: 8, hp: 9 },
  bag: { potion: 1, tuxeball: 1 },
  goal: "win",
  effort: 0.0001,
};
const position = {
  a: { active: 0, members: [{ hp: 5, status: "poison", recharge: [0, 1] }, { hp: 0 }] },
  b: { active: 0, members: [{ hp: 5, stages: { melee: 1 } }] },
  bag: { potion: 1 },
};
const challengeCalls = {
  challenge: [{ ...fight, whatIfs: true }],
  challengeSteps: [{ party: fight.party, trainer: "billie", foeIvs: 15, effort: 0.0001 }],
  whatIfs: [{ ...fight, goal: "catch" }],
  whatIfSteps: [fight, { win: 0.5, draw: 0, unresolved: 0, gap: 0 }],
  firstPositions: [{ ...fight, lead: 0 }],
  choices: [{ ...fight, position }],
  outcomes: [{ ...fight, position, choice: "move.0" }],
};

const garchomp = { species: "garchomp", level: 50, evs: { atk: 252 }, item: "life-orb", moves: ["earthquake"] };
const snorlax = { species: "snorlax", level: 50, ability: "thick-fat", nature: "bold", stages: { def: 1 } };
const jab = { name: "Jab", type: "fire", category: "physical", power: 25, accuracy: 0.9, hits: [2, 5] };
const pokemonCalls = {
  ...battleCalls(garchomp, snorlax, "earthquake", { weather: "sand", defenderSide: { spikes: 1 } }),
  leastEvs: [{ attacker: garchomp, defender: snorlax, move: jab, goal: "knockout", uses: 2, chance: 0.5 }],
  teamGrid: [{ a: [garchomp], b: [snorlax], field: { attackerSide: { tailwind: true } }, assume: { hit: true } }],
  speedTiers: [{ monster: snorlax, foes: [garchomp], field: { trickRoom: true } }],
  findSpread: [
    {
      monster: snorlax,
      goals: [{ goal: "survive", foe: garchomp, move: "earthquake", uses: 2, chance: 0.5, field: { doubles: true } }],
      natures: ["bold", "calm"],
      atLeast: { spe: 4 },
    },
  ],
  move: [jab],
  learnset: ["gible"],
  formats: [],
  withCustom: [{ moves: [jab], species: [{ name: "Mine", from: "gible", levelUp: [{ move: "Jab", level: 1 }] }] }],
};

const machoke = { species: "machoke", level: 20, ivs: { attack: 1, defense: 15, stamina: 15 }, shadow: true };
const goMatchups = {
  a: { ...machoke, hp: 20 },
  foes: [{ species: "snorlax", hp: 20, energy: 40 }],
  compare: { species: "machoke", hp: 10 },
  shields: { a: 0, b: 1 },
  effort: 0.001,
};
const leader = { game: "explorers", belly: 50, size: 100, item: "none", costs: { action: 0.1 } };

/** The calls that some input can satisfy: OpenMon has no format to ask the sets of. */
export const callsOffered = (rules) =>
  Object.keys(rules).filter((key) => typeof rules[key] === "function" && `${rules.name}.${key}` !== "openmon.realSets");

/** A generator does its work only as it is read. */
export const finished = (result) => (typeof result?.next === "function" ? [...result] : result);

export const calls: Record<RuleSetName, Record<string, unknown[]>> = {
  tuxemon: {
    ...battleCalls(trained, nut, "ram", { foes: 1, hour: 12 }),
    ...tuxemonCalls,
    ...challengeCalls,
    afterItem: [{ monster: rockitten, stat: "melee", amount: 10 }],
    battlesUntil: [{ ...growing, level: 25, reward: { participants: 2 } }],
    experienceForLevel: [20, "default"],
    trainingOnLoad: [{ melee: 170, speed: 160 }],
    turnOrder: [{ a: trained, b: nut, aMove: "ram", bMove: "ram" }],
    least: [{ attacker: trained, defender: nut, move: "ram", goal: "knockout", hits: 2 }],
    capture: [{ target: nut, thrower: trained, ball: "tuxeball", daytime: "day" }],
    captureByHp: [{ target: nut, ball: "tuxeball" }],
    captureByBall: [{ target: nut }],
    findIvs: [{ monster: { species: "rockitten" }, readings: [{ level: 13, stats: { hp: 110, melee: 165 } }] }],
  },
  "tuxemon-design": {
    ...battleCalls({ ...rockitten, experience: { melee: 10 } }, nut, "ram", { multipliers: [1.5] }),
    ...tuxemonCalls,
    afterItem: [{ monster: rockitten, stat: "melee", amount: 10, seed: 1 }],
    levelThatFits: [{ species: "nut", experience: { melee: 40 } }],
    basePower: [{ range: "melee", power: 0.25, types: ["fire"], accuracy: 0.9 }],
    withOptions: [{ damageDivisor: 20, tasteScope: "stat" }],
  },
  pokemon: { ...pokemonCalls, realSets: ["vgc-reg-i"] },
  openmon: pokemonCalls,
  go: {
    stats: [machoke],
    profile: [machoke],
    growth: [machoke],
    evolutions: [machoke],
    learnset: ["machoke"],
    bestMoves: [machoke, { for: "raid", top: 3 }],
    allowedIn: ["great", "machoke"],
    duel: [goDuel],
    shieldTable: [goDuel],
    effectiveness: [["fire"], ["water", "fire"]],
    attack: [{ attacker: machoke, defender: { species: "snorlax" }, move: { type: "fighting", power: 12 } }],
    rank: [{ species: "machoke", ivs: machoke.ivs, cpCap: 1500, levelCap: 50, ivFloor: 0, top: 3 }],
    findIvs: [{ species: "machoke", cp: 1200, stars: 2, origin: "unknown" }],
    leagueCost: [{ species: "machoke", ivs: machoke.ivs, from: 10, cpCap: 1500, levelCap: 50, shadow: true }],
    leagueStrongest: [{ league: "great", cpCap: 12, top: 2 }],
    matchups: [goMatchups],
    matchupSteps: [goMatchups],
    raid: [{ attacker: { species: "machamp" }, boss: { species: "snorlax", tier: "elite", fast: "lick" } }],
    raidCounters: [
      { boss: { species: "mewtwo" }, attackers: [{ species: "gengar-mega" }], field: { weather: "fog" }, top: 3 },
    ],
    breakpoints: [
      {
        monster: { species: "machoke", level: 20 },
        foes: [{ species: "snorlax" }],
        field: { trainerBattle: true },
        league: "great",
        ivFloor: 10,
      },
    ],
    standings: [{ species: "machoke", seen: { cp: 1200, stars: 2 }, leagues: ["great"], levelCap: 50, lucky: true }],
    powerUpCost: [{ species: "machoke", from: 20, to: 40, lucky: true }],
  },
  dungeon: {
    belly: [
      {
        ...leader,
        hp: 60,
        actions: [
          { kind: "step", count: 600 },
          { kind: "link", count: 5, moves: 4 },
          { kind: "eat", food: "apple" },
        ],
      },
    ],
    food: [{ ...leader, steps: 2000, food: "gummi", matches: ["same"] }],
    speed: [{ game: "explorers", baseStage: 1, boosts: 1, route: [{ kind: "step", count: 20 }] }],
    accuracyEdge: [{ attacker: 60, defender: 45 }],
  },
};
