import { within } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import { parse } from "../../lib/schema.js";
import { levelSchema } from "../../lib/tuxemon/input.js";
import { labPolicies } from "../../lib/tuxemon/lab/policies.js";
import type { LabPolicy, StudyInput } from "../../lib/tuxemon/lab/types.js";
import type { Topic } from "../format.js";
import type { Scenario } from "../scenario.js";

export const labTermsOf = (scenario: Scenario): StudyInput => ({
  level: toNumber(scenario["lab.level"] ?? "") as number,
  policy: scenario["lab.policy"] as LabPolicy | undefined,
  foePolicy: scenario["lab.foePolicy"] as LabPolicy | undefined,
});

const lab: Topic = {
  keys: {
    lab: ["length", "species", "shapes", "types"],
    "lab.level": "number",
    "lab.sort": "text",
    "lab.policy": labPolicies,
    "lab.foePolicy": labPolicies,
  },
  defaults: { lab: "length", "lab.level": "20", "lab.policy": "strongest" },
  check: (scenario) => within("lab.level", () => parse(levelSchema, labTermsOf(scenario).level)),
};

export const labView = { reads: [lab] };
