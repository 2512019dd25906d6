import type { Dex } from "../../lib/tuxemon/dex.js";

export const creditOf = (dex: Dex): string =>
  `Figures by the Tuxemon contributors, as of the game’s revision ${dex.data.revision}.`;
