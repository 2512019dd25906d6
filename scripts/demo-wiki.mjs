// `npm run task -- wiki [1.39 | 1.43]`: a MediaWiki on loopback that shows both ways to embed, until Ctrl+C.
import { demoPages } from "./lib/demo-wiki-pages.mjs";
import { releases, startWiki, whatWikiLacks } from "./lib/mediawiki.mjs";
import { say, TaskError } from "./lib/shell.mjs";

// The wiki cleans up on exit, which a signal would otherwise skip.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());

try {
  const known = Object.keys(releases);
  const release = process.argv[2] ?? known.findLast((one) => !whatWikiLacks(one)) ?? known.at(-1);
  if (!known.includes(release)) throw new TaskError(`The release must be ${known.join(" or ")}, not "${release}".`);
  say(`Starting MediaWiki ${release}`);
  const wiki = await startWiki({ release, pages: demoPages });
  console.log(`
  Gadget:      ${wiki.address("Memnomnom")}
  Extension:   ${wiki.address("Spighter")}
  Phone skin:  ${wiki.address("Memnomnom", { useskin: "minerva" })}
  Editor:      ${wiki.address("Memnomnom", { veaction: "edit" })}
  Calculator:  ${wiki.site}

Ctrl+C stops the wiki and deletes it.`);
} catch (error) {
  console.error(error instanceof TaskError ? error.message : error);
  process.exitCode = 1;
}
