import type { ImportedMod, Mod } from "../../lib/tuxemon/mod/types.js";

/** What the page needs of a mod, and what the file that `tuxcalc site --mod` writes holds. */
export interface ModInUse extends Omit<ImportedMod, "mod"> {
  mod: Omit<Mod, "tables">;
}

/** Where that file is, if the site has one. The embed sets it, since the page that it stands in is another's. */
export const builtInMod = { address: document.querySelector<HTMLMetaElement>("meta[name=tuxcalc-data]")?.content };
