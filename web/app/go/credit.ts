export const credit =
  "Base stats are derived from Pokémon Showdown’s figures (MIT). Pokémon GO" +
  " and its names are trademarks of their owners, who have no part in Tuxcalc.";
