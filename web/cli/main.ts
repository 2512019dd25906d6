import { Command } from "commander";
import manifest from "../../package.json";
import { attackCommand } from "./attack.js";
import { duelCommand } from "./duel.js";
import { bellyCommand, speedCommand } from "./dungeon.js";
import { ivsCommand, orGoVersion, rankCommand } from "./go/commands.js";
import { importCommand } from "./import.js";
import { labCommand } from "./lab.js";
import { serveCommand } from "./serve.js";
import { siteCommand } from "./site.js";
import { statsCommand } from "./stats.js";
import { tableCommand } from "./table.js";
import { examples, warn } from "./terminal.js";

const program = new Command("tuxcalc")
  .description("Exact stats, damage and odds for monster-battle games")
  .version(manifest.version)
  .addHelpText(
    "after",
    examples("serve", "attack memnomnom spighter slice --level 25", "table species --format csv", "help attack"),
  );

const commands = [statsCommand, attackCommand, duelCommand, tableCommand, serveCommand, siteCommand];
for (const command of [...commands, importCommand, labCommand]) program.addCommand(orGoVersion(command));
program.addCommand(rankCommand).addCommand(ivsCommand);
program.addCommand(bellyCommand).addCommand(speedCommand);

function fail(error: unknown): void {
  const errors: unknown[] = error instanceof AggregateError ? error.errors : [error];
  warn(errors.map((each) => (each instanceof Error ? each.message : String(each))));
  process.exitCode = 1;
}

// A reader such as `head` may leave before the end, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
process.stderr.on("error", () => {});

await program.parseAsync().catch(fail);
