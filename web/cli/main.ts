import { Command } from "commander";
import manifest from "../../package.json";
import { importCommand } from "./import.js";

const program = new Command("tuxcalc")
  .description("Exact stats, damage and odds for monster-battle games")
  .version(manifest.version)
  .addCommand(importCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`tuxcalc: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
