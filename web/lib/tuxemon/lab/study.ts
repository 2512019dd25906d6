import { InputError } from "../../input-error.js";
import { type Noted, noted } from "../../remarks.js";
import * as is from "../../schema.js";
import { levelSchema } from "../input.js";
import type { Terms } from "./crew.js";
import { sampleSize } from "./pairs.js";
import { labPolicies } from "./policies.js";
import { labRemarks } from "./remarks.js";
import { fitted, pairsIn, type Sizes, sizesOf } from "./sizes.js";
import { lengthsByLevel, surveys } from "./survey.js";
import { sum } from "./tallies.js";
import type { Findings, LabRules, Study, StudyInput, Survey } from "./types.js";

const mostPairs = 1_000_000_000;
const inputSchema = is.record({
  level: levelSchema,
  size: is.optional(is.oneOf(["first", "quick", "whole"])),
  pairs: is.optional(is.whole(1, mostPairs)),
  focus: is.optional(is.whole(0, mostPairs)),
  levelPairs: is.optional(is.whole(0, mostPairs)),
  policy: is.orElse(is.oneOf(labPolicies), "strongest"),
  foePolicy: is.optional(is.oneOf(labPolicies)),
});

type Plan = Terms & Sizes;

/** Checks the input, and fits its sample sizes to the roster. */
export function planOf(rules: LabRules, input: StudyInput): Plan {
  const { level, size, policy, foePolicy = policy, ...given } = is.parse(inputSchema, input);
  const allPairs = sampleSize(rules);
  if (allPairs === 0) throw new InputError("data", labRemarks.tooFewSpecies());
  const usual = size ? sizesOf(size, allPairs) : { pairs: allPairs, focus: 0, levelPairs: 200 };
  const { pairs = usual.pairs, focus = usual.focus, levelPairs = usual.levelPairs } = given;
  return { level, policy, foePolicy, ...fitted({ pairs, focus, levelPairs }, allPairs) };
}

const notesOn = ({ pairs, allPairs, focused, species, policy, foePolicy }: Survey): Noted =>
  noted(
    pairs + focused < allPairs &&
      (focused > 0
        ? labRemarks.focusedSample()
        : labRemarks.roughSample({ fights: Math.round((2 * pairs) / species.length) })),
    labRemarks.ranges(),
    labRemarks.plainMonsters({ policy, foePolicy }),
    labRemarks.halfWins(),
    labRemarks.asInDuels(),
  );

function* findingsOf(rules: LabRules, plan: Plan): Generator<Findings> {
  let survey: Survey | undefined;
  for (survey of surveys(rules, plan)) yield { survey, byLevel: [] };
  if (survey) for (const byLevel of lengthsByLevel(rules, plan, plan.levelPairs)) yield { survey, byLevel };
}

const solvedIn = (findings?: Findings): number =>
  findings ? findings.survey.focused + sum([findings.survey, ...findings.byLevel].map(({ pairs }) => pairs)) : 0;

/**
 * Every species against every other. Each value is a whole result for the pairs solved so far, and the last is final.
 * With `baseRules`, the base game is studied in step with the mod.
 */
export function* study(rules: LabRules, input: StudyInput, baseRules?: LabRules): Generator<Study> {
  const plans = (baseRules ? [rules, baseRules] : [rules]).map((each) => [each, planOf(each, input)] as const);
  const total = sum(plans.map(([, plan]) => pairsIn(plan)));
  const runs = plans.map(([each, plan]) => findingsOf(each, plan));
  let latest: Findings[] = [];
  for (let done = 0; done < total; ) {
    latest = runs.map((run, index) => run.next().value ?? latest[index]);
    const [own, base] = latest as [Findings, Findings?];
    done = solvedIn(own) + solvedIn(base);
    yield { ...own, ...(base && { base }), ...notesOn(own.survey), done, total };
  }
}
