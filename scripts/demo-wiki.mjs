// `npm run task -- wiki`: a MediaWiki on loopback that shows both ways to embed, until Ctrl+C.
import { demoPages } from "./lib/demo-wiki-pages.mjs";
import { startWiki } from "./lib/mediawiki.mjs";
import { say, TaskError } from "./lib/shell.mjs";

// The wiki cleans up on exit, which a signal would otherwise skip.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());

try {
  say("Starting MediaWiki");
  const wiki = await startWiki({ pages: demoPages });
  console.log(`
  Gadget:      ${wiki.address("Memnomnom")}
  Extension:   ${wiki.address("Spighter")}
  Phone skin:  ${wiki.address("Memnomnom", { useskin: "minerva" })}
  Calculator:  ${wiki.site}

Ctrl+C stops the wiki and deletes it.`);
} catch (error) {
  console.error(error instanceof TaskError ? error.message : error);
  process.exitCode = 1;
}
