import { InputError } from "../../../lib/input-error.js";
import { asItBattles, asWritten } from "../../../lib/pokemon/formats/battle-form.js";
import { exportSets } from "../../../lib/pokemon/sets/export.js";
import { importSets } from "../../../lib/pokemon/sets/import.js";
import { rewriteSet } from "../../../lib/pokemon/sets/rewrite.js";
import type { ImportedSet, ImportedSets } from "../../../lib/pokemon/sets/types.js";
import type { LightPokemonRules, PokemonMonster } from "../../../lib/pokemon/types.js";
import type { PokemonLink } from "../../../link/pokemon/format.js";
import type { Member } from "../../saved/members.js";
import { type Stored, type Teams, teamsWith } from "../../saved/teams.js";
import { setTexts, textId } from "./pasted-text.js";

/** The sets of the pasted text, as members. */

export type SetMember = Member<PokemonMonster> & { set: ImportedSet };

export interface ReadText {
  imported: ImportedSets;
  members: SetMember[];
  /** Why none of the text could be read. */
  refusal?: string;
}

function read(text: string, rules: LightPokemonRules): ReadText {
  try {
    const imported = importSets(text, rules);
    // A set's place among the others outlasts an edit, as its line does not.
    const members = imported.sets.map((set, index): SetMember => {
      const { nickname, extras, monster } = set;
      const name = nickname ?? extras.form ?? rules.dex.species.nameOf(monster.species as string);
      return { home: "text", id: String(index), name, monster: asItBattles(rules.dex, monster), set };
    });
    return { imported, members };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      imported: { sets: [], problems: [], unlisted: 0, formats: [] },
      members: [],
      refusal: `The text ${error.problem}.`,
    };
  }
}

let last: { text: string; rules: LightPokemonRules; read: ReadText } | undefined;

/** The view, each side's card and every edit ask about the same text. */
export function readText(text: string, rules: LightPokemonRules): ReadText {
  if (last?.text !== text || last.rules !== rules) last = { text, rules, read: read(text, rules) };
  return last.read;
}

function findSet(id: string, rules: LightPokemonRules): Stored<PokemonMonster> | undefined {
  const text = setTexts.get(textId) ?? "";
  const member = readText(text, rules).members[Number(id)];
  if (!member) return undefined;
  const { set, monster } = member;
  const { team } = set;
  const written = (each: PokemonMonster): PokemonMonster => asWritten(rules.dex, each, set.monster);
  return {
    name: member.name,
    place: team?.name ? `its set in ${team.name}` : "its set in your team",
    texts: setTexts,
    id: textId,
    monster,
    printOf: (each) => exportSets([{ monster: written(each) }], rules),
    textWith: (each) => rewriteSet(text, set, written(each), rules),
  };
}

export const teamsFor = (link: PokemonLink): Teams =>
  teamsWith(link, { text: (id, rules) => findSet(id, rules as LightPokemonRules) });
