import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { InputError } from "../lib/input-error.js";
import { buildModIn } from "./built-in-mod.js";
import { modAt } from "./mod-files.js";
import { checkIsSite, packagedSite } from "./packaged-site.js";
import { copySite } from "./site-folder.js";
import { examples, print } from "./terminal.js";

async function writeSite(folder: string, flags: { mod?: string[]; sprites?: boolean }): Promise<void> {
  if (folder === "") throw new InputError("<dir>", "needs a value");
  if (flags.sprites && !flags.mod) throw new InputError("--sprites", "needs --mod");
  checkIsSite(packagedSite);
  const imported = flags.mod === undefined ? undefined : await modAt(flags.mod, { sprites: flags.sprites });
  // The site is finished apart, so that a failure leaves the folder as it was.
  const draft = mkdtempSync(join(tmpdir(), "tuxcalc-site-"));
  try {
    copySite(packagedSite, draft);
    if (imported) buildModIn(draft, imported);
    const count = copySite(draft, folder);
    print([`Wrote ${count} files to ${folder}${imported ? `, with the mod “${imported.mod.name}” built in` : ""}.`]);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

export const siteCommand: Command = new Command("site")
  .description("copy the page and the embed into a folder, for any static host")
  .argument("<dir>", "an earlier copy in it is replaced; other files are left alone")
  .option(
    "--mod <source>",
    "build in a Tuxemon mod's folder or zip, as the site's default data; may be repeated",
    (source: string, earlier: string[] = []) => [...earlier, source],
  )
  .option("--sprites", "show the mod's own pictures of its species; publishing them is subject to their licences")
  .addHelpText("after", examples("site public/calc", "site public/calc --mod my-mod.zip"))
  .action(writeSite);
