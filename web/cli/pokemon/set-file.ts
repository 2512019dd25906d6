import { readFileSync, statSync } from "node:fs";
import { plural } from "../../lib/format.js";
import { type ImportedSet, importSets, type PokemonRules } from "../../lib/index.js";
import { InputError } from "../../lib/input-error.js";
import { checkSize } from "../../lib/json-file.js";
import { nameKey, suggestion } from "../../lib/names.js";
import { asItBattles } from "../../lib/pokemon/formats/battle-form.js";
import { limits } from "../../lib/pokemon/sets/limits.js";
import { quoted } from "../../lib/schema.js";
import { warn } from "../terminal.js";

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

async function setsIn(path: string, rules: PokemonRules): Promise<ImportedSet[]> {
  const found = statOf(path);
  if (!found?.isFile()) throw new InputError(quoted(path), found ? "is not a file" : "does not exist");
  try {
    checkSize(found.size, limits.bytes);
    const { sets, problems, unlisted } = await importSets(readFileSync(path), rules);
    const messages = problems.map(({ message }) => message);
    if (unlisted > 0) messages.push(`and ${plural(unlisted, "more problem")}`);
    if (messages.length > 0) throw new AggregateError(messages.map((message) => new Error(`${path}: ${message}`)));
    return sets;
  } catch (error) {
    throw error instanceof InputError ? new InputError(path, error.problem) : error;
  }
}

/** The monster of `FILE`, or of `FILE#2` or `FILE#NAME` where the file holds several sets. */
export async function monsterInFile(source: string, rules: PokemonRules): Promise<ImportedSet["monster"]> {
  const [, path = source, choice] = (!statOf(source) && source.match(/^(.*)#(.+)$/s)) || [];
  const sets = await setsIn(path, rules);
  if (sets.length === 0) throw new InputError(path, "holds no sets");

  const speciesOf = ({ monster }: ImportedSet): string => rules.dex.species.nameOf(monster.species);
  const fits = (set: ImportedSet, index: number): boolean =>
    choice === undefined ||
    (/^\d+$/.test(choice)
      ? Number(choice) === index + 1
      : [set.nickname, speciesOf(set), set.extras.form].some((name) => name && nameKey(name) === nameKey(choice)));
  const [set, ...others] = sets.filter(fits);
  if (!set) {
    throw new InputError(path, `has no set ${quoted(choice ?? "")}; ${suggestion(choice ?? "", sets.map(speciesOf))}`);
  }
  if (others.length > 0) {
    const example = `@${path}#${sets.indexOf(set) + 1}`;
    throw new InputError(source, `holds ${others.length + 1} sets; pick one by its number or name, as in ${example}`);
  }
  warn(set.notes.map((note) => `${path}, line ${set.line}: ${note}`));
  return asItBattles(rules.dex, set.monster);
}
