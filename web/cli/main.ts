import { Command } from "commander";
import manifest from "../../package.json";
import { importCommand } from "./import.js";
import { labCommand } from "./lab.js";

const program = new Command("tuxcalc")
  .description("Exact stats, damage and odds for monster-battle games")
  .version(manifest.version)
  .addCommand(importCommand)
  .addCommand(labCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`tuxcalc: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
