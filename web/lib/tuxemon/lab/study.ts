import { InputError } from "../../input-error.js";
import { type Noted, noted } from "../../remarks.js";
import * as is from "../../schema.js";
import { levelSchema } from "../input.js";
import { sampleSize } from "./pairs.js";
import { labRemarks } from "./remarks.js";
import { labLevels, lengthsByLevel, surveys } from "./survey.js";
import { sum } from "./tallies.js";
import type { Findings, LabRules, Study, StudyInput, Survey } from "./types.js";

const mostPairs = 1_000_000_000;
const inputSchema = is.record({
  level: levelSchema,
  pairs: is.optional(is.whole(1, mostPairs)),
  levelPairs: is.orElse(is.whole(0, mostPairs), 200),
});

/** Checks the input, and fits its sample sizes to the roster. */
export function planOf(rules: LabRules, input: StudyInput): Required<StudyInput> {
  const { level, pairs, levelPairs } = is.parse(inputSchema, input);
  if (sampleSize(rules) === 0) throw new InputError("data", labRemarks.tooFewSpecies());
  return { level, pairs: sampleSize(rules, pairs), levelPairs: sampleSize(rules, levelPairs) };
}

const notesOn = ({ pairs, allPairs, species }: Survey): Noted =>
  noted(
    pairs < allPairs && labRemarks.roughSample({ fights: Math.round((2 * pairs) / species.length) }),
    labRemarks.plainMonsters(),
    labRemarks.halfWins(),
    labRemarks.asInDuels(),
  );

function* findingsOf(rules: LabRules, plan: Required<StudyInput>): Generator<Findings> {
  let survey: Survey | undefined;
  for (survey of surveys(rules, plan.level, plan.pairs)) yield { survey, byLevel: [] };
  if (survey) for (const byLevel of lengthsByLevel(rules, plan.levelPairs)) yield { survey, byLevel };
}

const duelsIn = (findings?: Findings): number =>
  findings ? sum([findings.survey, ...findings.byLevel].map(({ pairs }) => pairs)) : 0;

/**
 * Every species against every other. Each value is a whole result for the pairs solved so far, and the last is final.
 * With `baseRules`, the base game is studied in step with the mod.
 */
export function* study(rules: LabRules, input: StudyInput, baseRules?: LabRules): Generator<Study> {
  const plans = (baseRules ? [rules, baseRules] : [rules]).map((each) => [each, planOf(each, input)] as const);
  const total = sum(plans.map(([, plan]) => plan.pairs + plan.levelPairs * labLevels.length));
  const runs = plans.map(([each, plan]) => findingsOf(each, plan));
  let latest: Findings[] = [];
  for (let done = 0; done < total; ) {
    latest = runs.map((run, index) => run.next().value ?? latest[index]);
    const [own, base] = latest as [Findings, Findings?];
    done = duelsIn(own) + duelsIn(base);
    yield { ...own, ...(base && { base }), ...notesOn(own.survey), done, total };
  }
}
