import { InputError, within } from "../../input-error.js";
import { titleCase } from "../../names.js";
import * as is from "../../schema.js";
import { checkRules } from "../rule-check.js";
import type { LightPokemonRules, PokemonMonster } from "../types.js";
import { genders, teraTypes, types } from "../vocabulary.js";
import { impliedIvs } from "./hidden-power.js";
import { limits } from "./limits.js";
import { tidied } from "./lines.js";
import { setRefusals } from "./remarks.js";
import { writeSpread } from "./spread.js";
import type { PokemonSet, SetTeam } from "./types.js";

const oneLine = (longest?: number): is.Schema<string> => is.mapped(is.text(longest), tidied);
const teamText = oneLine(limits.lineLength);

const setSchema = is.sparse(
  {
    monster: is.anything,
    nickname: oneLine(),
    extras: is.sparse({
      form: oneLine(limits.lineLength),
      shiny: is.flag,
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
    notes: is.anything,
    remarks: is.anything,
  },
  ["monster"],
);

function checkNamed({ species, moves = [] }: PokemonMonster): void {
  const field = typeof species !== "string" ? "species" : moves.some((move) => typeof move !== "string") && "moves";
  if (field) throw new InputError(`monster.${field}`, setRefusals.customInSet());
}

/** The lines of each part of a set, in the order in which they are written. */
export type SetParts = Record<string, string[]>;

export function partsOf({ monster, nickname, extras = {} }: PokemonSet, rules: LightPokemonRules): SetParts {
  const profile = within("monster", () => rules.profile(monster));
  checkNamed(monster);
  const keepsForm = extras.form && rules.dex.species.find(extras.form)?.name === profile.name;
  const species = keepsForm ? extras.form : profile.name;
  const gender = monster.gender && genders.find(monster.gender)?.name[0];
  const moves = monster.moves ? profile.moves : [];
  const tera = monster.tera ?? extras.tera;
  const labelled = {
    Ability: monster.ability && profile.ability,
    Level: profile.level === 100 ? undefined : profile.level,
    Shiny: extras.shiny ? "Yes" : undefined,
    Happiness: extras.happiness,
    Pokeball: extras.pokeball,
    "Hidden Power": extras.hiddenPower && titleCase(extras.hiddenPower),
    "Dynamax Level": extras.dynamaxLevel,
    Gigantamax: extras.gigantamax ? "Yes" : undefined,
    "Tera Type": tera && teraTypes.nameOf(tera),
    EVs: writeSpread(profile.evs, 0),
  };
  // Without a line for them, a reader would take Hidden Power's usual IVs.
  const ivs = writeSpread(profile.ivs, 31) || (impliedIvs(moves) && "31 HP");
  const heading = [
    nickname ? `${nickname} (${species})` : species,
    (gender === "M" || gender === "F") && `(${gender})`,
    profile.item && `@ ${profile.item}`,
  ];
  const lines = Object.entries(labelled).map(([label, value]) => [
    label,
    value || value === 0 ? [`${label}: ${value}`] : [],
  ]);
  return {
    Species: [heading.filter(Boolean).join(" ")],
    ...Object.fromEntries(lines),
    Nature: monster.nature ? [`${profile.nature.name} Nature`] : [],
    IVs: ivs ? [`IVs: ${ivs}`] : [],
    Moves: moves.map((move) => `- ${move.replace(/^Hidden Power (\w+)$/, "Hidden Power [$1]")}`),
  };
}

const teamLine = ({ name, format, folder }: Partial<SetTeam> = { name: "Untitled" }): string =>
  `=== ${format ? `[${format}] ` : ""}${folder ? `${folder}/` : ""}${name} ===`;

export function exportSets(given: readonly PokemonSet[], rules: LightPokemonRules): string {
  checkRules(rules);
  const sets = within("sets", () => is.parse(is.list(setSchema, limits.sets), given)) as PokemonSet[];
  const blocks = sets.flatMap((set, index) => {
    const startsTeam = JSON.stringify(set.team) !== JSON.stringify(sets[index - 1]?.team);
    const text = Object.values(within(`sets.${index}`, () => partsOf(set, rules)))
      .flat()
      .join("\n");
    return startsTeam ? [teamLine(set.team), text] : [text];
  });
  return blocks.map((block) => `${block}\n`).join("\n");
}
