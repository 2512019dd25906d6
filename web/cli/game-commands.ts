import { parseArgs } from "node:util";
import manifests from "virtual:commands";
import type { Command } from "commander";
import { nameKey } from "../lib/names.js";
import { parseLink } from "../link/scenario.js";

/** The command's part of a file in web/manifests. */
interface Manifest {
  game: string;
  commands: Record<string, Command>;
}

/** One rule set's subcommand of some name. Rule sets often share one. */
interface Version {
  rules: string;
  game: string;
  command: Command;
}

function askedRules(): string {
  const options = { rules: { type: "string" }, link: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ options, strict: false, allowPositionals: true });
  const typed = positionals.find((word) => word.startsWith("rules="))?.slice("rules=".length);
  return String(values.rules ?? typed ?? parseLink(String(values.link).replace(/^.*?#/, "")).rules);
}

/** The version of the rule set that the command line names, or else the first, whose help points to the others. */
function chosen(versions: Version[], asked: string): Command {
  const usual = (versions[0] as Version).command;
  const others = versions.filter(({ command }) => command !== usual);
  const named = others.find(({ rules }) => nameKey(rules) === nameKey(asked));
  if (named) return named.command;
  for (const { rules, game } of others)
    usual.addHelpText("after", `\nFor ${game}, see tuxcalc ${usual.name()} --rules ${rules} --help`);
  return usual;
}

/** The subcommands that the manifests name. Two of one name, such as GO's `stats`, may take different words. */
export function gameCommands(): Command[] {
  const versions = new Map<string, Version[]>();
  for (const [rules, { game, commands }] of Object.entries(manifests as Record<string, Manifest>)) {
    for (const [name, command] of Object.entries(commands))
      versions.set(name, [...(versions.get(name) ?? []), { rules, game, command }]);
  }
  const asked = askedRules();
  return [...versions.values()].map((each) => chosen(each, asked));
}
