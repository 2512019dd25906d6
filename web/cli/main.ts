import { Command } from "commander";
import manifest from "../../package.json";
import { gameCommands } from "./game-commands.js";
import { serveCommand } from "./serve.js";
import { siteCommand } from "./site.js";
import { examples, warn } from "./terminal.js";

const program = new Command("tuxcalc")
  .description("Exact stats, damage and odds for monster-battle games")
  .version(manifest.version)
  .addHelpText(
    "after",
    examples("serve", "attack memnomnom spighter slice --level 25", "table species --format csv", "help attack"),
  );

for (const command of [...gameCommands(), serveCommand, siteCommand]) program.addCommand(command);

function fail(error: unknown): void {
  const errors: unknown[] = error instanceof AggregateError ? error.errors : [error];
  warn(errors.map((each) => (each instanceof Error ? each.message : String(each))));
  process.exitCode = 1;
}

// A reader such as `head` may leave before the end, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
process.stderr.on("error", () => {});

await program.parseAsync().catch(fail);
