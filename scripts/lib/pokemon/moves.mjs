import { earlyMove } from "./early.mjs";
import { inverted, sparse } from "./sources.mjs";

/** Moves that follow the rule of another. Every other move's rule, if the core has one, bears its own name. */
const sharedRules = inverted({
  avalanche: "revenge",
  bleakwindstorm: "sandsearstorm wildboltstorm",
  boltbeak: "fishiousrend",
  bodyslam: "dragonrush supercellslam",
  brickbreak: "psychicfangs",
  bugbite: "pluck",
  burnup: "doubleshock",
  collisioncourse: "electrodrift",
  crushgrip: "wringout",
  earthquake: "bulldoze",
  eruption: "dragonenergy waterspout",
  fakeout: "firstimpression",
  falseswipe: "holdback",
  fissure: "guillotine horndrill",
  flail: "reversal",
  fly: "bounce",
  foresight: "odorsleuth",
  gust: "twister",
  healbell: "aromatherapy sparklyswirl",
  heavyslam: "heatcrash",
  hex: "infernalparade",
  iondeluge: "plasmafists",
  junglehealing: "lunarblessing",
  lockon: "mindreader",
  lowkick: "grassknot",
  metalburst: "comeuppance",
  mindblown: "steelbeam",
  moonlight: "morningsun synthesis",
  protect: "detect",
  rapidspin: "mortalspin",
  return: "pikapapow veeveevolley",
  rollout: "iceball",
  seismictoss: "nightshade",
  solarbeam: "solarblade",
  stomp: "steamroller",
  stompingtantrum: "fusionbolt fusionflare retaliate round",
  storedpower: "powertrip",
  suckerpunch: "thunderclap",
  superfang: "naturesmadness ruination",
  surf: "whirlpool",
  temperflare: "stompingtantrum",
  thief: "covet",
  thunder: "hurricane",
  trick: "switcheroo",
  triplekick: "tripleaxel",
});

/** At their best, whichever way friendship has to go. */
const byFriendship = ["frustration", "pikapapow", "return", "veeveevolley"];
/** The core knows what their secondary effect does; it needs only the chance. */
const hasOwnSecondary =
  "alluringvoice burningjealousy direclaw psychicnoise saltcure sparklingaria syrupbomb throatchop triattack".split(
    " ",
  );
/** The package has these stages only as code. */
const codedBoosts = { partingshot: { atk: -1, spa: -1 } };
const hiding = ["bounce", "dig", "dive", "fly", "phantomforce", "shadowforce", "skydrop"];

const statuses = { brn: "burn", par: "paralysis", psn: "poison", tox: "bad-poison", slp: "sleep", frz: "freeze" };
const weathers = {
  sunnyday: "sun",
  raindance: "rain",
  sandstorm: "sand",
  hail: "hail",
  snow: "snow",
  snowscape: "snow",
};
const targets = inverted({
  foe: "normal any adjacentFoe randomNormal scripted",
  foes: "allAdjacentFoes foeSide",
  self: "self allySide allyTeam allies adjacentAllyOrSelf",
  ally: "adjacentAlly",
  all: "allAdjacent all",
});

function effectOf({ boosts, status, volatileStatus }, details) {
  const what = sparse({
    status: statuses[status],
    flinch: volatileStatus === "flinch",
    confuse: volatileStatus === "confusion",
    stages: boosts,
  });
  return Object.keys(what).length > 0 ? [sparse({ ...details, ...what })] : [];
}

function effectsOf(move) {
  const target = targets.get(move.target);
  // The package gives Rapid Spin its Speed boost before generation 8 too, where its power is 20.
  const listed = move.id === "rapidspin" && move.basePower === 20 ? [] : (move.secondaries ?? []);
  const secondaries = listed.flatMap((secondary) => {
    const details = { chance: (secondary.chance ?? 100) / 100, secondary: true };
    const found = [...effectOf(secondary, details), ...effectOf(secondary.self ?? {}, { ...details, self: true })];
    return hasOwnSecondary.includes(move.id) ? [details] : found;
  });
  // It also gives generation 6's Diamond Storm the later boost beside its own.
  const own = move.id === "diamondstorm" && move.secondary?.self ? undefined : move.self;
  const ownChance = move.self?.chance ? { chance: move.self.chance / 100, secondary: true } : { chance: 1 };
  return [
    ...(target === "ally" ? [] : effectOf(move, { chance: 1, self: target === "self" })),
    ...effectOf({ boosts: codedBoosts[move.id] }, { chance: 1 }),
    ...effectOf(own ?? {}, { ...ownChance, self: true }),
    ...effectOf(move.selfBoost ?? {}, { chance: 1, self: true }),
    ...secondaries,
  ];
}

function flagsOf(move, figures) {
  const listed = (source, names) => names.split(" ").filter((name) => source.flags[name]);
  const derived = {
    protect: (move.flags.protect && !move.breaksProtect) || move.id === "naturepower",
    magicCoat: move.flags.reflectable,
    mirrorMove: move.flags.mirror,
    cantUseTwice: move.flags.cantusetwice,
    noParentalBond: move.flags.noparentalbond || move.flags.futuremove,
    hasSecondary: figures.secondaries || move.hasSheerForceBoost,
    alwaysCritical: move.willCrit,
    ignoresAbility: move.ignoreAbility,
    ignoresStages: move.ignoreDefensive,
    hitsDefence: move.overrideDefensiveStat === "def",
    accuracyPerHit: move.multiaccuracy,
    crashes: move.hasCrashDamage,
    selfDestructs: move.selfdestruct === "always",
    thawsTarget: move.thawsTarget,
    rampages: move.self?.volatileStatus === "lockedmove",
    binds: move.volatileStatus === "partiallytrapped",
    hides: hiding.includes(move.id),
    // Such a move is on the whole field or a side of it, so nothing of the foe's stops it.
    onField: ["all", "foeSide"].includes(move.target),
  };
  return [
    ...listed(figures, "contact punch bite pulse sound bullet slicing wind"),
    ...listed(move, "powder heal charge recharge defrost gravity snatch"),
    ...Object.keys(sparse(derived)),
  ];
}

const share = (pair) => pair && pair[0] / pair[1];

export function recordOf(dex, figures) {
  const move = dex.moves.get(figures.name);
  return sparse({
    name: figures.name,
    type: move.type.toLowerCase(),
    category: move.category.toLowerCase(),
    power: byFriendship.includes(move.id) ? 102 : move.basePower,
    accuracy: move.accuracy !== true && move.accuracy / 100,
    pp: move.pp,
    // The simulator gives Trump Card no PP Ups, which would only weaken it.
    fixedPp: move.noPPBoosts || move.id === "trumpcard",
    priority: move.priority,
    target: move.id === "naturepower" ? "foe" : targets.get(move.target),
    flags: flagsOf(move, figures),
    hits: move.multihit,
    criticalStage: (move.critRatio ?? 1) - 1,
    recoil: share(move.recoil),
    drain: share(move.drain),
    healing: targets.get(move.target) === "self" && share(move.heal),
    weather: weathers[move.weather?.toLowerCase()],
    terrain: move.terrain?.replace("terrain", ""),
    effects: effectsOf(move),
    rule: sharedRules.get(move.id),
  });
}

export function movesOf({ generation, calc, dex }) {
  const usable = [...calc.moves].filter(({ isZ, isMax, name }) => !isZ && !isMax && dex.moves.get(name).exists);
  const records = usable.map((figures) => {
    const record = recordOf(dex, figures);
    return generation < 5 ? sparse(earlyMove(generation, dex.moves.get(figures.name), record)) : record;
  });
  return records.sort((a, b) => (a.name < b.name ? -1 : 1));
}

export const refusedMoves = ({ calc }) =>
  [...calc.moves].filter(({ isZ, isMax }) => isZ || isMax).map(({ name }) => name);
