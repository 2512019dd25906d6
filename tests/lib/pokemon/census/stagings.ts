/**
 * Battles in which an ability, item or move may matter. Side `a` has it. Beyond a few that suit anything, they are
 * derived from the words in the simulator's own handlers: one that names Fire gets Fire moves, and so on.
 */

const plan = (moves) => moves.split(", ");
const sourceOf = (effect) => JSON.stringify(effect, (key, value) => (isProse(key) ? undefined : asText(value)));
const isProse = (key) =>
  /^(desc|effectType|kind|shortDesc|name|fullname|id|naturalGift|fling|zMove|contestType)$/.test(key);
const asText = (value) => (typeof value === "function" ? String(value).replaceAll('"', "'") : value);

/** A physical and a special move of each type, and a species that is weak to it. */
const byType = {
  Normal: ["Tackle", "Swift", "Mew"],
  Fire: ["Fire Punch", "Ember", "Tangrowth"],
  Water: ["Aqua Tail", "Water Gun", "Torkoal"],
  Electric: ["Spark", "Shock Wave", "Vaporeon"],
  Grass: ["Vine Whip", "Magical Leaf", "Vaporeon"],
  Ice: ["Ice Shard", "Icy Wind", "Tangrowth"],
  Fighting: ["Rock Smash", "Vacuum Wave", "Snorlax"],
  Poison: ["Poison Tail", "Acid", "Tangrowth"],
  Ground: ["Bulldoze", "Mud Shot", "Torkoal"],
  Flying: ["Peck", "Gust", "Tangrowth"],
  Psychic: ["Psycho Cut", "Stored Power", "Muk"],
  Bug: ["X-Scissor", "Struggle Bug", "Mew"],
  Rock: ["Rock Throw", "Power Gem", "Torkoal"],
  Ghost: ["Shadow Punch", "Hex", "Mew"],
  Dragon: ["Dragon Claw", "Dragon Pulse", "Druddigon"],
  Dark: ["Night Slash", "Snarl", "Mew"],
  Steel: ["Metal Claw", "Flash Cannon", "Regirock"],
  Fairy: ["Play Rough", "Fairy Wind", "Umbreon"],
};

const both = (moves, rest = {}) => ({ a: { plan: plan(moves), ...rest }, b: { plan: plan(moves), ...rest } });
const own = (moves, rest = {}) => ({ a: { plan: plan(moves), ...rest } });
const foe = (moves, rest = {}) => ({ b: { plan: plan(moves), ...rest } });
const named = (word) => new RegExp(`["'.]${word}\\b`);

/** What the two do, by what the handlers speak of. */
const deeds = [
  ...Object.entries(byType).map(([type, [physical, special, species]]) => [
    named(type),
    both(`${physical}, ${special}, ${physical}`, { species }),
  ]),
  ...Object.entries({
    punch: "Mach Punch",
    bite: "Bite",
    pulse: "Dragon Pulse",
    sound: "Hyper Voice",
    bullet: "Seed Bomb",
    slicing: "Slash",
    wind: "Gust",
    powder: "Poison Powder",
    heal: "Drain Punch",
    protect: "Tackle, Protect",
    reflectable: "Toxic, Growl",
    dance: "Swords Dance",
    brn: "Will-O-Wisp",
    par: "Thunder Wave",
    psn: "Poison Gas",
    slp: "Hypnosis",
    frz: "Ice Beam",
    confusion: "Confuse Ray",
    attract: "Attract",
    taunt: "Taunt, Growl",
    recoil: "Take Down",
    drain: "Giga Drain",
    multihit: "Fury Swipes",
    ohko: "Fissure",
    priority: "Quick Attack",
    secondaries: "Fire Fang",
    explosion: "Explosion",
    def: "Leer",
    accuracy: "Sand Attack, Mega Kick",
    reflect: "Reflect",
    trickroom: "Trick Room",
  }).map(([word, moves]) => [named(word), foe(`${moves}, Tackle, Tackle`), own(`${moves}, Tackle, Tackle`)]),
  [/flinch|onFlinch/, { ...foe("Fake Out, Tackle") }, own("Tackle, Tackle", { evs: { spe: 252 } })],
  [/typeMod|runEffectiveness/, both("Night Slash, Psybeam, Snarl")],
  [/crit/i, both("Frost Breath, Slash")],
  [/Accuracy|Evasion/, both("Mega Kick, Hypnosis, Double Team, Mega Kick")],
  [/Weight/, both("Low Kick, Heavy Slam", { species: "Blastoise" })],
  [/Boost/, both("Swords Dance, Leer, Tackle, Icy Wind"), own("Superpower, Tackle")],
  [/Item/, foe("Knock Off, Tackle", { item: "Sitrus Berry", hp: 200 })],
  [/STAB|PrepareHit/, own("Psybeam, Tackle, Psybeam")],
  [/ChargeMove/, own("Solar Beam, Solar Beam, Solar Beam")],
  [/DeductPP/, foe("Mean Look, Mean Look, Mean Look, Mean Look, Mean Look, Tackle")],
  [/[iI]ntimidate/, { b: { ability: "Intimidate" } }],
  [
    /ignoreAbility|onSwitchInPriority":2|isNoCopy|notrace|setAbility|skillSwap/,
    { b: { ability: "Marvel Scale", status: "burn" }, a: {} },
  ],
  [/ignoreImmunity|NegateImmunity/, both("Tackle, Rock Smash", { species: "Dusknoir" })],
  [/target\.hp|!target\.hp/, foe("Crunch, Tackle", { stages: { atk: 6 }, evs: { atk: 252, spe: 8 } })],
];

/** What holds around them. */
const settings = [
  ...Object.entries({ sunnyday: "sun", raindance: "rain", sandstorm: "sand", hail: "snow" }).map(([id, weather]) => [
    named(id),
    { field: { weather } },
  ]),
  ...["electric", "grassy", "misty", "psychic"].map((terrain) => [named(`${terrain}terrain`), { field: { terrain } }]),
  [/maxhp \/ [234]/, { a: { hp: 105 } }, { a: { hp: 190 } }],
  [/\.status\b/, { a: { status: "poison" } }, { a: { status: "burn" } }],
  [named("slp"), { b: { status: "sleep" } }],
  [/Item|[bB]erry/, { a: { item: "Sitrus Berry", hp: 190 } }],
  [/Spe\b|CritRatio|Priority"|FractionalPriority/, { a: { evs: { spe: 16 } } }],
  [/totalFainted/, { a: { alliesFainted: 2 } }],
];

const waits = (move, turns, then = "Tackle") => [move, ...Array(turns).fill("Splash"), then, then].join(", ");
const idleFoe = foe("Splash");
const quick = { evs: { spe: 252 } };

/** For what the simulator handles elsewhere, or that needs several things at once. */
const directed = {
  "levitate airballoon ironball magnetrise": [foe("Bulldoze, Bulldoze")],
  "battlearmor shellarmor": [foe("Frost Breath")],
  corrosion: [{ ...own("Toxic"), b: { species: "Muk" } }],
  earlybird: [foe("Hypnosis, Tackle")],
  klutz: [{ a: { item: "Life Orb" } }],
  "protectivepads longreach": [{ b: { item: "Rocky Helmet" } }],
  "bindingband gripclaw": [{ ...own(waits("Wrap", 6)), ...idleFoe }],
  damprock: [{ ...own(waits("Rain Dance", 4, "Water Gun")), ...idleFoe }],
  heatrock: [{ ...own(waits("Sunny Day", 4, "Water Gun")), ...idleFoe }],
  smoothrock: [{ ...own(waits("Sandstorm", 4)), ...idleFoe }],
  icyrock: [{ ...own(waits("Snowscape", 4, "Weather Ball")), ...idleFoe }],
  terrainextender: [{ ...own(waits("Grassy Terrain", 4, "Vine Whip")), ...idleFoe }],
  lightclay: [own(waits("Reflect", 4))],
  heavydutyboots: [{ field: { attackerSide: { stealthRock: true } } }],
  "utilityumbrella airlock cloudnine": [{ ...both("Water Gun"), field: { weather: "rain" } }],
  abilityshield: [{ a: { ability: "Huge Power" }, b: { ability: "Mummy" } }],
  "drizzle primordialsea drought desolateland snowwarning": [both("Weather Ball, Ember, Water Gun")],
  deltastream: [{ a: { species: "Tornadus" }, ...foe("Rock Throw") }],
  "electricsurge psychicsurge mistysurge": [both("Spark, Psybeam, Dragon Claw")],
  "gluttony ripen cheekpouch": [{ a: { item: "Liechi Berry", hp: 190 } }, { a: { item: "Liechi Berry", hp: 100 } }],
  "unnerve asoneglastrier asonespectrier": [{ b: { item: "Sitrus Berry", hp: 190 } }],
  infiltrator: [{ field: { defenderSide: { reflect: true } } }],
  "magicguard synchronize": [foe("Toxic, Tackle")],
  merciless: [{ b: { status: "poison" } }],
  aurabreak: [{ b: { ability: "Dark Aura" }, ...own("Snarl") }],
  electromorphosis: [own("Shock Wave, Shock Wave")],
  windpower: [{ ...own("Shock Wave, Shock Wave"), ...foe("Gust") }],
  tangledfeet: [foe("Confuse Ray, Mega Kick", quick), { ...foe("Confuse Ray, Mega Kick, Mega Kick") }],
  aftermath: [{ a: { hp: 10 }, b: { hp: 60 } }],
  flowerveil: [{ a: { species: "Tangrowth" } }],
  galewings: [own("Peck")],
  hydration: [{ ...foe("Toxic"), field: { weather: "rain" } }],
  leafguard: [{ ...foe("Toxic"), field: { weather: "sun" } }],
  liquidvoice: [{ ...own("Hyper Voice"), b: { species: "Torkoal" } }],
  "prankster myceliummight": [
    { ...own("Growl"), ...foe("Tackle") },
    { ...own("Growl", quick), ...foe("Tackle") },
  ],
  perishbody: [foe("Tackle, Splash, Splash, Splash, Splash")],
  "shielddust covertcloak": [foe("Ember")],
  tintedlens: [own("Psybeam")],
  trace: [{ b: { ability: "Huge Power" } }],
  unburden: [{ a: { item: "Sitrus Berry", hp: 190 }, ...foe("Tackle, Growl") }],
  unseenfist: [foe("Protect, Tackle")],
  "skilllink loadeddice": [own("Triple Kick", { countsTosses: true }), own("Triple Axel", { countsTosses: true })],
  "mirrorherb opportunist": [foe("Swords Dance, Tackle")],
  "mentalherb aromaveil": [foe("Taunt, Tackle")],
  "stall laggingtail fullincense": [{ a: quick }],
  "counter metalburst comeuppance mirrorcoat": [foe("Tackle, Swift")],
  "snore sleeptalk": [foe("Hypnosis, Tackle")],
  "quickguard upperhand": [foe("Quick Attack")],
  wideguard: [foe("Swift")],
  "safeguard magiccoat healbell aromatherapy refresh": [foe("Toxic, Toxic")],
  "mist endure": [{ a: { hp: 10 } }, foe("Growl, Growl")],
  "taunt imprison encore disable torment": [foe("Growl, Tackle, Growl, Tackle, Swords Dance")],
  healblock: [foe("Recover", { hp: 100 })],
  "trickroom tailwind": [{ ...foe("Tackle, Tackle, Growl"), a: { evs: {}, before: "Splash" } }],
  "lockon mindreader": [{ a: { before: "Splash", after: "Mega Kick", last: "Mega Kick" } }],
  "swallow spitup": [{ a: { before: "Stockpile", hp: 200 } }],
  "recycle belch stuffcheeks naturalgift": [{ a: { item: "Sitrus Berry", hp: 190 } }],
  auroraveil: [{ field: { weather: "snow" } }],
  "soak magicpowder reflecttype": [{ ...foe("Psybeam, Night Slash"), a: { species: "Snorlax" } }],
  "burnup doubleshock": [{ a: { species: "Arcanine" } }, { a: { species: "Jolteon" } }],
  roost: [{ a: { species: "Skarmory", hp: 100 }, ...foe("Bulldoze") }],
  "dig dive fly bounce": [foe("Earthquake, Surf, Gust, Thunder"), foe("Gust, Thunder, Surf, Earthquake")],
  minimize: [foe("Stomp, Body Slam, Heavy Slam")],
  curse: [{ a: { species: "Dusknoir" } }],
  "raindance sunnyday snowscape chillyreception": [foe("Weather Ball")],
  "electricterrain psychicterrain mistyterrain": [foe("Spark, Psybeam, Dragon Claw")],
  "dreameater nightmare": [
    { a: { before: "Hypnosis", evs: {} }, b: { ability: "Comatose" } },
    { b: { status: "sleep" } },
  ],
  "rapidspin mortalspin": [foe("Leech Seed, Wrap")],
  relicsong: [{ a: { species: "Meloetta" } }],
  aurawheel: [{ a: { species: "Morpeko", ability: "Hunger Switch" } }],
  enigmaberry: [{ a: { hp: 200 }, ...foe("Knock Off") }],
  courtchange: [{ field: { defenderSide: { reflect: true } } }],
  lastresort: [{ a: { before: "Tackle", last: "Tackle" } }],
  steelroller: [{ field: { terrain: "grassy" } }],
  roleplay: [{ b: { ability: "Huge Power" } }],
  spite: [foe("Mean Look, Mean Look, Mean Look, Mean Look, Tackle", { evs: { spe: 252 }, stages: { spe: 1 } })],
  magicpowder: [{ b: { species: "Snorlax" } }],
  "focusenergy laserfocus": [{ a: { item: "Scope Lens" } }],
  metronome: [own("Tackle, Tackle, Tackle")],
  hungerswitch: [own("Aura Wheel, Aura Wheel, Aura Wheel")],
  comatose: [foe("Toxic, Hex")],
  screencleaner: [foe("Reflect, Role Play, Splash, Splash")],
  teraformzero: [{ ...foe("Water Gun"), a: { abilityOn: true }, field: { weather: "rain" } }],
  boosterenergy: [{ a: { ability: "Protosynthesis" } }, { a: { ability: "Quark Drive", evs: { spe: 252 } } }],
  eviolite: [{ a: { species: "Chansey" } }],
  "stick leek": [{ a: { stages: { spe: 6 } } }],
  custapberry: [{ a: { hp: 85 } }, { a: { hp: 85, ...quick }, ...idleFoe }],
  lansatberry: [{ ...own("Splash, Slash", { hp: 85 }), ...idleFoe }],
  micleberry: [{ ...own("Splash, Mega Kick, Mega Kick", { hp: 80 }), ...idleFoe }],
  aspearberry: [{ a: { status: "freeze" } }],
  leppaberry: [{ ...own(Array(10).fill("Mean Look").join(", ")), ...idleFoe }],
  magician: [{ b: { item: "Leftovers" } }],
  destinyknot: [foe("Attract, Tackle, Tackle", quick)],
  pickup: [{ b: { item: "Sitrus Berry", hp: 190 }, a: { hp: 190 } }],
  imposter: [
    {
      a: { species: "Ditto" },
      b: { ability: "Intimidate", stages: { spa: 1 }, evs: { spe: 252 }, item: "Choice Scarf" },
    },
    {
      a: { species: "Ditto", item: "Choice Scarf", plan: plan("Transform") },
      b: { species: "Snorlax", plan: Array(7).fill("Tackle") },
    },
  ],
  psychoshift: [{ a: { status: "burn" } }],
  venomdrench: [{ b: { status: "poison" } }],
  corrosivegas: [{ b: { item: "Leftovers" } }],
  "embargo magicroom": [
    {
      b: { item: "Leftovers", hp: 250, plan: plan("Growl, Splash, Splash, Splash, Splash, Splash, Splash") },
      a: { before: "Splash", last: "Splash" },
    },
  ],
  bestow: [{ a: { item: "Leftovers" } }],
  "guardsplit powersplit powertrick speedswap wonderroom transform": [
    { a: { species: "Cloyster", before: "Splash", evs: {} }, b: { species: "Jolteon" } },
    { a: { species: "Cloyster", evs: {} }, b: { species: "Jolteon" } },
  ],
  "camouflage conversion": [{ ...foe("Hex, Vacuum Wave"), a: { before: "Tackle" } }, { field: { terrain: "grassy" } }],
  "foresight odorsleuth": [{ b: { species: "Dusknoir", stages: { evasion: 1 } } }],
  miracleeye: [{ a: { after: "Psybeam" }, b: { species: "Umbreon" } }],
  gravity: [
    { a: { after: "Bulldoze" }, b: { species: "Skarmory" } },
    { ...foe("Fly, Tackle"), a: { evs: {} } },
  ],
  telekinesis: [{ a: { after: "Bulldoze", last: "Mega Kick" } }],
  luckychant: [foe("Frost Breath")],
  "mudsport watersport powder": [foe("Ember, Shock Wave, Ember, Shock Wave, Ember, Shock Wave, Ember")],
  "iondeluge plasmafists electrify": [{ a: { species: "Vaporeon", stages: { spe: 2 } } }],
  "rototiller flowershield": [{ a: { species: "Tangrowth" } }, { b: { species: "Tangrowth" } }],
  "gearup magneticflux": [{ a: { ability: "Plus" } }],
  craftyshield: [foe("Growl, Role Play")],
  autotomize: [{ ...foe("Low Kick"), a: { species: "Blastoise" } }],
  "rollout iceball": [{ a: { before: "Defense Curl" }, b: { species: "Regirock" } }],
  "futuresight doomdesire": [{ a: { item: "Life Orb" }, ...foe("Tackle, Substitute, Protect") }],
  uproar: [foe("Hypnosis"), { b: { status: "sleep" } }],
  trumpcard: [{ b: { ability: "Pressure" }, a: { after: "Trump Card" } }],
  secretpower: ["grassy", "misty", "psychic"].map((terrain) => ({ field: { terrain } })),
  skyuppercut: [foe("Fly")],
  magnitude: [foe("Dig")],
  coreenforcer: [{ a: { evs: {} }, b: { ability: "Huge Power" } }],
  doodle: [{ b: { ability: "Huge Power" } }],
  chatter: [{ a: { species: "Chatot" } }],
  darkvoid: [{ a: { species: "Darkrai" } }],
  hyperspacefury: [{ a: { species: "Hoopa-Unbound" } }],
  stancechange: [own("Tackle, King's Shield, Swords Dance, Tackle")],
};

const directedFor = (id) =>
  Object.entries(directed).flatMap(([ids, list]) => (ids.split(" ").includes(id) ? list : []));
const cued = (table, source) => table.flatMap(([cue, ...patches]) => (cue.test(source) ? patches : []));

const merged = (...patches) =>
  Object.fromEntries(
    ["a", "b", "field"].map((part) => [part, Object.assign({}, ...patches.map((each) => each[part]))]),
  );

/** `b` is a little the faster, and its first Growl shows in the damage if the order changes. */
const plain = {
  a: {
    species: "Mew",
    ability: "Run Away",
    gender: "male",
    happiness: 100,
    hp: undefined,
    plan: plan("Tackle, Swift, Growl, Tackle"),
  },
  b: {
    species: "Mew",
    ability: "Run Away",
    gender: "female",
    evs: { spe: 8 },
    plan: plan("Growl, Tackle, Swift, Tackle"),
  },
};

function ownerOf(dex, kind, effect, source) {
  if (kind === "items") return effect.itemUser?.[0];
  if (effect.id === "terashell") return "Terapagos-Terastal";
  if (!/[sS]pecies/.test(source)) return undefined;
  return dex.species.all().find(({ abilities }) => Object.values(abilities).includes(effect.name))?.name;
}

function ofHolder(dex, kind, effect) {
  const source = sourceOf(effect);
  const owner = ownerOf(dex, kind, effect, source);
  const key = kind === "items" ? "item" : "ability";
  const holder = owner ? { a: { species: owner.replace(/^Aegislash$/, "Aegislash-Shield") } } : {};
  const [acts, places] = [cued(deeds, source), cued(settings, source)];
  const patches = [
    ...directedFor(effect.id).map((patch) => [patch]),
    [],
    ...[...acts, ...places].map((patch) => [patch]),
    ...places.slice(0, 2).flatMap((place) => acts.slice(0, 2).map((act) => [act, place])),
  ];
  return patches.map((list) => {
    const control = merged(plain, ...list, holder);
    // Knock Off and its kin mind any item, so the control holds one that does nothing.
    if (key === "item") control.a.item = "Rare Bone";
    if (effect.onMemory) control.a.ability = "RKS System";
    const { battleOnly, requiredTeraType } = dex.species.get(owner);
    if (key === "item" || !/-(Tera|Stellar)$/.test(owner))
      return { control, staged: merged(control, { a: { [key]: effect.name } }) };
    control.a.species = battleOnly.replace(/^Terapagos$/, "Terapagos-Terastal");
    return { control, staged: merged(control, { a: { tera: requiredTeraType.toLowerCase() } }) };
  });
}

/** Both have something to lose, to swap or to copy. */
const laden = {
  a: { hp: 230, item: "Muscle Band", ability: "Iron Fist", status: "poison", stages: { atk: 1, spd: -1 } },
  b: {
    hp: 300,
    item: "Sitrus Berry",
    ability: "Huge Power",
    status: "burn",
    stages: { def: 1, spa: 2 },
    plan: plan("Swords Dance, Tackle, Swift, Recover"),
  },
};

function ofMove(move) {
  const source = sourceOf({ ...move, type: undefined, status: undefined, weather: undefined, terrain: undefined });
  const first = { a: { ...quick, hp: undefined }, b: { plan: plan("Tackle, Swift, Growl, Tackle") } };
  // Figures alone need no second battle.
  const isPlain = move.category !== "Status" && !/\breturn\b|this\.|olatile/.test(source);
  const patches = [
    [first],
    ...(isPlain ? [] : [[laden]]),
    ...[...directedFor(move.id), ...cued(settings.slice(0, 8), source)].map((each) => [first, each]),
  ];
  return patches.map((list) => {
    const {
      a: { before, after = "Tackle", last = "Swift", ...a },
      ...rest
    } = merged(plain, ...list);
    const using = (name) => ({ ...rest, a: { ...a, plan: [before ?? name, name, after, name, last] } });
    return { control: using("Splash"), staged: using(move.name) };
  });
}

/** Each with its control, which is the same battle without the thing in question. */
export const stagingsOf = (dex, kind, effect) => (kind === "moves" ? ofMove(effect) : ofHolder(dex, kind, effect));
