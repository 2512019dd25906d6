import { InputError } from "../lib/input-error.js";
import { nameKey, withFewSuggestions } from "../lib/names.js";
import type { LinkFormat } from "./format.js";
import { isChoices } from "./keys.js";
import { mended } from "./mend.js";
import { isMemberKey } from "./monster.js";
import { problems } from "./problems.js";
import { longestLink, type Scenario, withChanges } from "./scenario.js";

export interface Admitted {
  scenario: Scenario;
  /** What was left out. Each field starts with a key, or is empty. */
  rejected: InputError[];
}

/** Suggestions are costly, and only the first few are shown. */
const mostSuggested = 10;
const mostMended = 30;

function unaliased({ aliases = {} }: LinkFormat, given: Scenario): Scenario {
  const lowered = Object.fromEntries(Object.entries(given).map(([key, value]) => [key.toLowerCase(), value]));
  const view = nameKey(lowered.view ?? "");
  return Object.hasOwn(aliases, view) ? withChanges(lowered, aliases[view]?.(lowered) ?? {}) : given;
}

/** Gives keys, and values from a set of choices, the format's own spelling. */
function respelled(format: LinkFormat, given: Scenario): Admitted {
  const keys = Object.keys(format.keys).filter((key) => !isMemberKey(key));
  let known: Map<string, string> | undefined;
  function keyFor(written: string): string | undefined {
    if (keys.includes(written)) return written;
    known ??= new Map(keys.map((key) => [nameKey(key), key]));
    return known.get(nameKey(written));
  }
  const scenario: Record<string, string> = {};
  const rejected: InputError[] = [];
  for (const [written, value] of Object.entries(given)) {
    const key = keyFor(written);
    const kind = key && format.keys[key];
    if (!kind) {
      rejected.push(
        new InputError("", problems.strangeKey({ written, keys: rejected.length < mostSuggested ? keys : [] })),
      );
    } else if (value !== "") {
      scenario[key] = (isChoices(kind) && kind.find((choice) => nameKey(choice) === nameKey(value))) || value;
    }
  }
  return { scenario, rejected };
}

/** Keeps what is valid of a link, and says what is not. */
export function admit(format: LinkFormat, given: Scenario): Admitted {
  if (Object.entries(given).flat().join("=").length > longestLink) {
    return { scenario: {}, rejected: [new InputError("", problems.longLink({ most: longestLink }))] };
  }
  const { scenario: spelled, rejected } = respelled(format, unaliased(format, given));
  const { scenario, mends, refusal } = withFewSuggestions(() => mended(format, spelled, { most: mostMended }));
  rejected.push(...mends.flatMap(({ problem }) => problem ?? []));
  if (refusal) {
    return { scenario: {}, rejected: [new InputError("", problems.manyMistakes({ most: mostMended })), ...rejected] };
  }
  // What was spelled out stays so, even if it is the default.
  const kept = Object.entries(spelled).filter(([key, value]) => value === format.defaults[key]);
  return { scenario: { ...Object.fromEntries(kept), ...scenario }, rejected };
}
