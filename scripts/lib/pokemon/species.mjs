import { sparse, statIds } from "./sources.mjs";

/** The core's names for the species that its rules single out. */
const forms = [
  [/^Aegislash-Blade$/, "bladeAegislash"],
  [/^Darmanitan.*-Zen$/, "zenDarmanitan"],
  [/^Minior-Meteor$/, "meteorMinior"],
  [/^Wishiwashi-School$/, "schoolWishiwashi"],
  [/^Castform$/, "castform"],
  [/^Cherrim$/, "cherrim"],
  [/^Mimikyu(-Totem)?$/, "mimikyu"],
  [/^Eiscue$/, "eiscue"],
  [/^Greninja-Ash$/, "ashGreninja"],
  [/^Morpeko-Hangry$/, "hangryMorpeko"],
  [/^Morpeko$/, "morpeko"],
  [/^Chatot$/, "chatot"],
  [/^Darkrai/, "darkrai"],
  [/^Hoopa-Unbound$/, "unboundHoopa"],
  [/^(Diglett|Dugtrio|Sandygast|Palossand|Gengar-Mega)/, "earthbound"],
  [/^Tauros-Paldea-Aqua$/, "aquaTauros"],
  [/^Tauros-Paldea-Blaze$/, "blazeTauros"],
  [/^Tauros-Paldea-Combat$/, "combatTauros"],
  [/^Ogerpon-Cornerstone/, "cornerstoneOgerpon"],
  [/^Ogerpon-Hearthflame/, "hearthflameOgerpon"],
  [/^Ogerpon-Wellspring/, "wellspringOgerpon"],
  [/^Terapagos-Stellar$/, "stellarTerapagos"],
];

/** The dex has no form for Aegislash with the better stats of both stances. */
export const entryOf = (dex, name) => dex.species.get(name.replace(/-Both$/, ""));

/** In the order of the National Dex, with fan-made species last. */
export function speciesOf({ calc, dex }) {
  const records = [...calc.species].map((species) => {
    const entry = entryOf(dex, species.name);
    const others = Object.values(entry.abilities).filter((name) => calc.abilities.get(dex.abilities.get(name).id));
    return sparse({
      name: species.name,
      number: Math.max(0, entry.num),
      types: species.types.map((type) => type.toLowerCase()),
      baseStats: statIds.map((stat) => species.baseStats[stat]),
      weight: species.weightkg,
      abilities: [...new Set([species.abilities?.[0], ...others].filter(Boolean))],
      gender: { F: "female", M: "male", N: "none" }[species.gender],
      canEvolve: species.nfe || species.name === "Dipplin",
      form: forms.find(([pattern]) => pattern.test(species.name))?.[1],
    });
  });
  const place = ({ number }) => number ?? Number.MAX_SAFE_INTEGER;
  return records.sort((a, b) => place(a) - place(b) || (a.name < b.name ? -1 : 1));
}

/** The games' names for forms that Showdown names in other words. */
const officialForms = {
  Darmanitan: ["Darmanitan-Unova"],
  "Darmanitan-Galar": ["Darmanitan-Galar-Standard"],
  Eiscue: ["Eiscue-Ice"],
  Gourgeist: ["Gourgeist-Medium"],
  "Gourgeist-Super": ["Gourgeist-Jumbo"],
  "Greninja-Bond": ["Greninja-Battle-Bond"],
  Hoopa: ["Hoopa-Confined"],
  Maushold: ["Maushold-Family-of-Three"],
  "Maushold-Four": ["Maushold-Family-of-Four"],
  Minior: ["Minior-Core"],
  Pumpkaboo: ["Pumpkaboo-Medium"],
  "Pumpkaboo-Super": ["Pumpkaboo-Jumbo"],
  Terapagos: ["Terapagos-Normal"],
  Zacian: ["Zacian-Hero-of-Many-Battles"],
  "Zacian-Crowned": ["Zacian-Crowned-Sword"],
  Zamazenta: ["Zamazenta-Hero-of-Many-Battles"],
  "Zamazenta-Crowned": ["Zamazenta-Crowned-Shield"],
};

export const officialNames = (name) => officialForms[name] ?? [];

/** What Showdown once called these, as old teams still do. */
const formerNames = {
  "Tauros-Paldea-Aqua": ["Tauros-Paldea-Water"],
  "Tauros-Paldea-Blaze": ["Tauros-Paldea-Fire"],
  "Tauros-Paldea-Combat": ["Tauros-Paldea"],
};

/** Other names for a species: its cosmetic forms, its base form spelled out, and what the games call it. */
export function speciesAliases({ dex }, species) {
  return species.flatMap(({ name }) => {
    const entry = entryOf(dex, name);
    if (name === "Aegislash-Shield") return [["Aegislash", name]];
    if (entry.name !== name) return [];
    const names = [...(entry.cosmeticFormes ?? []), ...(entry.baseForme ? [`${name}-${entry.baseForme}`] : [])];
    return [...new Set([...names, ...officialNames(name), ...(formerNames[name] ?? [])])].map((alias) => [alias, name]);
  });
}
