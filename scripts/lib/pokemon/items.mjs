import { earlyItems } from "./early.mjs";
import { inverted, sparse } from "./sources.mjs";

const boostedTypes = inverted({
  normal: "silkscarf pinkbow polkadotbow",
  fire: "charcoal",
  water: "mysticwater seaincense waveincense",
  electric: "magnet",
  grass: "miracleseed roseincense",
  ice: "nevermeltice",
  fighting: "blackbelt",
  poison: "poisonbarb",
  ground: "softsand",
  flying: "sharpbeak",
  psychic: "twistedspoon oddincense",
  bug: "silverpowder",
  rock: "hardstone rockincense",
  ghost: "spelltag",
  dragon: "dragonfang",
  dark: "blackglasses",
  steel: "metalcoat",
  fairy: "fairyfeather",
});

/** Each resists the type that it gives Natural Gift. */
const resistBerries =
  /^(babiri|charti|chilan|chople|coba|colbur|haban|kasib|kebia|occa|passho|payapa|rindo|roseli|shuca|tanga|wacan|yache)berry$/;

const family = (rule, key, members) =>
  Object.fromEntries(Object.entries(members).map(([id, value]) => [id, { rule, [key]: value }]));
const orb = (type, users) => ({ rule: "legendaryOrb", types: [type, "dragon"], users });
const seed = (terrain, stat) => ({ rule: "terrainSeed", terrain, stat });

/** What the packages do not say. An item with no `rule` has the core's rule of its own name, if there is one. */
const figuresIn = (generation) => ({
  ...family("flavourBerry", "stat", {
    figyberry: "atk",
    iapapaberry: "def",
    wikiberry: "spa",
    aguavberry: "spd",
    magoberry: "spe",
  }),
  ...family("statBerry", "stat", {
    liechiberry: "atk",
    ganlonberry: "def",
    petayaberry: "spa",
    apicotberry: "spd",
    salacberry: "spe",
  }),
  ...family("statusBerry", "cures", {
    rawstberry: "burn",
    cheriberry: "paralysis",
    pechaberry: "poison",
    chestoberry: "sleep",
    aspearberry: "freeze",
  }),
  ...family("weatherRock", "weather", {
    heatrock: "sun",
    damprock: "rain",
    smoothrock: "sand",
    icyrock: generation < 9 ? "hail" : "snow",
  }),
  ...family("mask", "users", {
    cornerstonemask: /^Ogerpon-Cornerstone/,
    hearthflamemask: /^Ogerpon-Hearthflame/,
    wellspringmask: /^Ogerpon-Wellspring/,
  }),
  ...family("leek", "users", { leek: /fetch’d/, stick: /fetch’d/, luckypunch: /^Chansey$/ }),
  electricseed: seed("electric", "def"),
  grassyseed: seed("grassy", "def"),
  mistyseed: seed("misty", "spd"),
  psychicseed: seed("psychic", "spd"),
  adamantorb: orb("steel", /^Dialga$/),
  adamantcrystal: orb("steel", /^Dialga-Origin$/),
  lustrousorb: orb("water", /^Palkia$/),
  lustrousglobe: orb("water", /^Palkia-Origin$/),
  griseousorb: orb("ghost", generation < 7 ? /^Giratina-Origin$/ : /^Giratina/),
  griseouscore: orb("ghost", /^Giratina/),
  vilevial: { rule: "legendaryOrb", types: ["poison", "flying"], users: /^Venomicon-Epilogue$/ },
  deepseascale: { users: /^Clamperl$/ },
  deepseatooth: { users: /^Clamperl$/ },
  lightball: { users: /^Pikachu/ },
  metalpowder: { users: /^Ditto$/ },
  quickpowder: { users: /^Ditto$/ },
  souldew: { users: /^Lati[ao]s/ },
  thickclub: { users: /^(Cubone|Marowak)/ },
  fullincense: { rule: "laggingTail" },
  laxincense: { rule: "brightPowder" },
  razorclaw: { rule: "scopeLens" },
  razorfang: { rule: "kingsRock" },
});

/** The species that each kind of item cannot be knocked off. */
const keepers = [
  [/ Plate$/, /^Arceus/],
  [/ Drive$/, /^Genesect/],
  [/ Memory$/, /^Silvally/],
  [/^Griseous/, /^Giratina-Origin/],
  [/^Red Orb$/, /^Groudon/],
  [/^Blue Orb$/, /^Kyogre/],
  [/^Rusted Sword$/, /^Zacian/],
  [/^Rusted Shield$/, /^Zamazenta/],
];

function familyOf(id, item, gift) {
  const typed = (rule, type) => ({ rule, types: [type.toLowerCase()] });
  if (boostedTypes.has(id)) return typed("typeBooster", boostedTypes.get(id));
  if (id.endsWith("plate")) return typed("plate", item.onPlate);
  if (item.onDrive) return typed("drive", item.onDrive);
  if (item.onMemory) return typed("memory", item.onMemory);
  if (item.isGem) return typed("gem", id.replace(/gem$/, ""));
  if (resistBerries.test(id)) return typed("resistBerry", gift.type);
  return /^(machobrace|power(?!herb).*)$/.test(id) ? { rule: "trainingWeight" } : {};
}

export function itemsOf({ generation, calc, dex }, species) {
  const figures = { ...figuresIn(generation), ...earlyItems(generation) };
  const matching = (pattern) => pattern && species.map(({ name }) => name).filter((name) => pattern.test(name));
  const records = [...calc.items].map(({ id, name, naturalGift: gift, megaStone }) => {
    const item = dex.items.get(name);
    const { users, ...own } = figures[id] ?? familyOf(id, item, gift);
    const keptByUsers = /Mask$|Crystal$|Globe$|Vial$/.test(name) ? users : undefined;
    const stoneHolders = megaStone && Object.entries(megaStone).flat();
    return sparse({
      name,
      ...own,
      users: matching(users),
      keepers: stoneHolders ?? matching(keepers.find(([pattern]) => pattern.test(name))?.[1] ?? keptByUsers),
      isMegaStone: Boolean(megaStone),
      isZCrystal: name.endsWith(" Z") && !megaStone,
      fling: item.fling?.basePower || ((item.isBerry || name.endsWith(" Sweet")) && 10),
      gift: gift && [gift.type.toLowerCase(), gift.basePower],
    });
  });
  return records.sort((a, b) => (a.name < b.name ? -1 : 1));
}
