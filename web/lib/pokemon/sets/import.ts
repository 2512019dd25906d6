import { fileError } from "../../json-file.js";
import { checkRules } from "../rule-check.js";
import type { LightPokemonRules } from "../types.js";
import { Draft, labelOf } from "./draft.js";
import { type Heading, headingOf, teamOf } from "./heading.js";
import { limits } from "./limits.js";
import { type Detail, detailOf, linesOf, namesAbility } from "./lines.js";
import { Mistake, mistake } from "./mistake.js";
import { isPacked, packedTeamOf, splitPacked, unpackSet } from "./packed.js";
import { mistakes, setRefusals } from "./remarks.js";
import { playOfTeam } from "./team-format.js";
import type { ImportedSets, SetProblem, SetTeam, TeamFormat } from "./types.js";

const isLabelled = (detail: Detail): boolean =>
  "entries" in detail && detail.entries.every(([label]) => labelOf(label));

/** Sorts lines into teams and sets. Blank lines are only a hint, as pasting both drops and doubles them. */
class Reader {
  readonly drafts: Draft[] = [];
  readonly #problems: SetProblem[] = [];
  #unlisted = 0;
  #team?: SetTeam;
  #open?: Draft;
  #line = 0;

  constructor(readonly rules: LightPokemonRules) {}

  readAll(lines: readonly string[]): ImportedSets {
    for (const [index, text] of lines.entries()) {
      this.#line = index + 1;
      // Chat programs put a paste between fences, and people rule lines between sets.
      if (!/^(```\w*|[-_*=]{3,})?$/.test(text)) this.#attempt(() => this.#read(text, !lines[index - 1]));
    }
    const formats = this.#settleFormats();
    const sets = this.drafts.flatMap((draft) => draft.finished() ?? []);
    return { sets, problems: this.#problems, unlisted: this.#unlisted, formats };
  }

  #settleFormats(): TeamFormat[] {
    const teams = new Map<SetTeam | undefined, Draft[]>();
    for (const draft of this.drafts) if (!teams.get(draft.team)?.push(draft)) teams.set(draft.team, [draft]);
    return [...teams].flatMap(([team, drafts]) => {
      const play = playOfTeam(
        team,
        drafts.map(({ evs }) => evs),
      );
      for (const draft of drafts) draft.play = play;
      return play ? { team: team?.number ?? 0, ...play } : [];
    });
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      const line = this.#line;
      if (this.#open) this.#open.hasMistake = true;
      if (this.#problems.length === limits.listedProblems) this.#unlisted++;
      else {
        const { code, figures, text } = error.explain();
        const where = this.#open?.place ? `in set ${this.#open.place}, ` : "";
        this.#problems.push({ line, message: `Line ${line}: ${where}${text}.`, code, figures });
      }
    }
  }

  #read(text: string, followsGap: boolean): void {
    if (isPacked(text)) {
      this.#readPacked(text);
      return;
    }
    if (text.length > limits.lineLength) {
      if (followsGap) this.#open = undefined;
      throw mistake(mistakes.longLine({ most: limits.lineLength }));
    }
    // A packed backup also has a line for each team that is empty.
    if (!this.#open && /^[^|]*\][^|]*\|$/.test(text)) return;
    const team = teamOf(text, (this.#team?.number ?? 0) + 1);
    if (team) {
      this.#team = team;
      this.#open = undefined;
      return;
    }
    const heading = headingOf(text, this.rules.dex);
    const detail = detailOf(text);
    if (this.#startsSet(heading, detail, followsGap)) this.#start(heading);
    else this.#continue(text, detail);
  }

  #startsSet(heading: Heading, detail: Detail | undefined, followsGap: boolean): boolean {
    const { dex } = this.rules;
    const isFirst = followsGap || !this.#open;
    if (dex.species.find(heading.species)) {
      if (!detail) return true;
      // A nickname can look like any other line, and `Type: Null` like a label.
      if (namesAbility(detail, dex)) return false;
      if ("move" in detail) return isFirst && heading.nickname !== undefined;
      return isFirst || !isLabelled(detail);
    }
    if (detail) return isFirst && heading.item !== undefined && !isLabelled(detail);
    if (this.#open && dex.moves.find(heading.species)) return false;
    return isFirst || heading.item !== undefined || this.#open?.hasMoves === true;
  }

  #readPacked(text: string): void {
    this.#open = undefined;
    const { lead, sets } = splitPacked(text);
    // A line is a team, so a second one without a name of its own is kept apart from the first.
    if (lead || this.drafts.at(-1)?.place) this.#team = packedTeamOf(lead, (this.#team?.number ?? 0) + 1);
    for (const [index, packed] of sets.entries()) {
      const draft = this.#newDraft(index + 1);
      this.#attempt(() => {
        const { heading, entries, moves } = unpackSet(packed, this.rules.dex);
        this.#attempt(() => draft.readSpecies(heading));
        for (const [label, value] of entries) this.#attempt(() => draft.read(label, value, this.#line));
        for (const move of moves) this.#attempt(() => draft.readMove(move, this.#line));
      });
    }
    this.#open = undefined;
  }

  #newDraft(place?: number): Draft {
    this.#open = new Draft(this.rules, this.#line, this.#team, place);
    if (this.drafts.push(this.#open) > limits.sets)
      throw fileError(setRefusals.tooMany({ most: limits.sets, noun: "sets" }));
    return this.#open;
  }

  #start(heading: Heading): void {
    const draft = this.#newDraft();
    this.#attempt(() => draft.readSpecies(heading));
    if (heading.item !== undefined) draft.read("Item", heading.item, this.#line);
  }

  #continue(text: string, detail: Detail | undefined): void {
    const draft = this.#open;
    if (!draft) throw mistake(mistakes.beforeSpecies({ given: text }));
    if (!detail) throw mistake(mistakes.strayLine({ given: text }));
    if ("move" in detail) draft.readMove(detail.move, this.#line);
    else for (const [label, value] of detail.entries) this.#attempt(() => draft.read(label, value, this.#line));
  }
}

export function importSets(file: Uint8Array | ArrayBuffer | string, rules: LightPokemonRules): ImportedSets {
  checkRules(rules);
  return new Reader(rules).readAll(linesOf(file));
}

export function draftsIn(text: string, rules: LightPokemonRules): Draft[] {
  checkRules(rules);
  const reader = new Reader(rules);
  reader.readAll(linesOf(text));
  return reader.drafts;
}
