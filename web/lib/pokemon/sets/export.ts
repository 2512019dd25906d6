import { within } from "../../input-error.js";
import { nameKey, titleCase } from "../../names.js";
import * as is from "../../schema.js";
import { checkRules } from "../rule-check.js";
import type { LightPokemonRules } from "../types.js";
import { evCaps, stats, teraTypes, types } from "../vocabulary.js";
import { factsOf } from "./facts.js";
import { limits } from "./limits.js";
import { tidied } from "./lines.js";
import { packedLead, packSet } from "./packed.js";
import { writeSpread } from "./spread.js";
import type { ExportOptions, PokemonSet, SetTeam } from "./types.js";

const oneLine = (longest?: number): is.Schema<string> => is.mapped(is.text(longest), tidied);
const teamText = oneLine(limits.lineLength);

const setSchema = is.sparse(
  {
    monster: is.anything,
    nickname: oneLine(),
    extras: is.sparse({
      form: oneLine(limits.lineLength),
      shiny: is.flag,
      choices: is.list(oneLine(limits.lineLength), 8),
      evs: is.sparse(Object.fromEntries(stats.map((stat) => [stat, is.whole(0, evCaps.perStat)]))),
      happiness: is.whole(0, 255),
      pokeball: oneLine(),
      dynamaxLevel: is.whole(0, 10),
      gigantamax: is.flag,
      hiddenPower: is.mapped(is.entryOf(types), ({ slug }) => slug),
      tera: is.mapped(is.entryOf(teraTypes), ({ slug }) => slug),
    }),
    team: is.sparse({ number: is.whole(1, limits.lines), name: teamText, format: teamText, folder: teamText }, [
      "name",
    ]),
    line: is.anything,
    place: is.anything,
    notes: is.anything,
    remarks: is.anything,
  },
  ["monster"],
);

/** The lines of each part of a set, in the order in which they are written. */
export type SetParts = Record<string, string[]>;

export function partsOf(set: PokemonSet, rules: LightPokemonRules): SetParts {
  const facts = factsOf(set, rules);
  const { nickname, species, gender, item, extras } = facts;
  const offered = (name = ""): string =>
    (name && extras.choices?.find((choice) => nameKey(choice.split("/")[0] as string) === nameKey(name))) || name;
  const labelled = {
    Ability: offered(facts.ability),
    Level: facts.level,
    Shiny: extras.shiny ? "Yes" : undefined,
    Happiness: facts.happiness,
    Pokeball: extras.pokeball,
    "Hidden Power": extras.hiddenPower && titleCase(extras.hiddenPower),
    "Dynamax Level": extras.dynamaxLevel,
    Gigantamax: extras.gigantamax ? "Yes" : undefined,
    "Tera Type": offered(facts.tera),
    EVs: writeSpread(facts.evs),
  };
  const ivs = writeSpread(facts.ivs);
  const heading = [
    nickname ? `${nickname} (${species})` : species,
    gender && `(${gender})`,
    item && `@ ${offered(item)}`,
  ];
  const lines = Object.entries(labelled).map(([label, value]) => [
    label,
    value || value === 0 ? [`${label}: ${value}`] : [],
  ]);
  return {
    Species: [heading.filter(Boolean).join(" ")],
    ...Object.fromEntries(lines),
    Nature: facts.nature ? [`${offered(facts.nature)} Nature`] : [],
    IVs: ivs ? [`IVs: ${ivs}`] : [],
    Moves: facts.moves.map((move) => `- ${offered(move).replace(/^Hidden Power (\w+)$/, "Hidden Power [$1]")}`),
  };
}

const teamLine = ({ name, format, folder }: Partial<SetTeam> = { name: "Untitled" }): string =>
  `=== ${format ? `[${format}] ` : ""}${folder ? `${folder}/` : ""}${name} ===`;

const optionsSchema = is.sparse({ packed: is.flag });

export function exportSets(
  given: readonly PokemonSet[],
  rules: LightPokemonRules,
  options: ExportOptions = {},
): string {
  checkRules(rules);
  const sets = within("sets", () => is.parse(is.list(setSchema, limits.sets), given)) as PokemonSet[];
  const { packed } = within("options", () => is.parse(optionsSchema, options));
  const written = sets.map((set, index) => {
    const startsTeam = JSON.stringify(set.team) !== JSON.stringify(sets[index - 1]?.team);
    const text = within(`sets.${index}`, () =>
      packed ? packSet(factsOf(set, rules)) : Object.values(partsOf(set, rules)).flat().join("\n"),
    );
    const lead = packed ? packedLead(set.team) : `${teamLine(set.team)}\n\n`;
    const gap = packed ? (startsTeam ? "\n" : "]") : "\n\n";
    return `${index > 0 ? gap : ""}${startsTeam ? lead : ""}${text}`;
  });
  return written.length > 0 ? `${written.join("")}\n` : "";
}
