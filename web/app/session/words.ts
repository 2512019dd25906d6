import type { InputError } from "../../lib/input-error.js";
import { type LinkFormat, placeOf } from "../../link/format.js";
import type { Mend } from "../../link/mend.js";
import { labelOf, lowered, valueName } from "../../link/words.js";

/** Problems and mends as the page says them: by a field's label, and in its units. */

/** The rest of a sentence that starts with a label. */
export function problemWords({ code, figures, problem }: InputError): string {
  if (code === "share") return `must be from 0 to ${Number(figures.most) * 100}%`;
  return code === "needsCustom"
    ? `is only for a custom ${/move$/.test(String(figures.group)) ? "move" : "species"}`
    : problem;
}

const generationIn = ({ generation }: InputError["figures"]): string =>
  generation === "champions" ? "Champions" : `generation ${generation}`;

export function problemSentence(format: LinkFormat, error: InputError): string {
  if (error.code === "notInGeneration") return `${error.figures.name} is not in ${generationIn(error.figures)}`;
  const { key, item } = placeOf(error);
  const label = key && `${labelOf(format, key)}${item === undefined ? "" : ` (number ${item + 1})`} `;
  return label + problemWords(error);
}

/**
 * @param before The format that knew the old value.
 * @param edition Given if the data has changed, so that a name is missing for that reason.
 */
export function mendSentence(format: LinkFormat, before: LinkFormat, mend: Mend, edition?: string): string {
  const { key, was = "", now, problem } = mend;
  const [label, old] = [labelOf(format, key), valueName(before, key, was)];
  const next = now && valueName(format, key, now);
  if (problem?.code === "notInGeneration" || (edition && problem?.code === "unknownName")) {
    const place = problem.figures.generation ? generationIn(problem.figures) : edition;
    const outcome = next ? `${lowered(label)} is now ${next}` : `it is gone from ${lowered(label)}`;
    return `${old} is not in ${place}, so ${outcome}`;
  }
  if (format.keys[key] === "flag" && !now) return `${label} no longer fits, and is off`;
  if (next) return `${label} is now ${next}${old && `, as ${old} no longer fits`}`;
  return old ? `${label}: ${old} no longer fits, and is gone` : `${label} no longer fit, and are gone`;
}
