export const credit =
  "Figures from Pokémon Showdown and Smogon (MIT). Pokémon and its names are" +
  " trademarks of Nintendo, Creatures and Game Freak, who have no part in Tuxcalc.";

export const editionOf = (rules: string, generation: number | "champions"): string =>
  rules === "openmon" ? "OpenMon" : generation === "champions" ? "Pokémon Champions" : `Pokémon, gen. ${generation}`;
