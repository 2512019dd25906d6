import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../lib/input-error.js";

/** The built site, which lies beside the built command. */
export const packagedSite: string = join(fileURLToPath(import.meta.url), "../../site");

export function checkIsSite(folder: string): void {
  const missing = ["index.html", "embed.js"].find((name) => !existsSync(join(folder, name)));
  if (missing) throw new InputError(folder, `is not a Tuxcalc site: it has no ${missing}`);
}
