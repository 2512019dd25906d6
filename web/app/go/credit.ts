import { formatDataDate } from "../../lib/go/move-words.js";
import type { GoDex } from "../../lib/go/types.js";

export const creditOf = ({ date }: GoDex): string =>
  `Figures are the game’s of ${formatDataDate(date)}, from pogo-masterfile by Hazel’s Lab (MIT), with names and` +
  " predictions from Pokémon Showdown (MIT). Pokémon GO and its names are trademarks of their owners, who have no" +
  " part in Tuxcalc.";
