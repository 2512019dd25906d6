import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { placeOf } from "../../link/format.js";
import { clearing } from "../../link/scenario.js";
import { conditionsOf, conditionText, labelOf, lowered } from "../../link/words.js";
import { Icon } from "../parts/icon.js";
import { useAnswer, useScenario, useSession } from "../session/use-scenario.js";

/** What stands on every answer, so that it is never taken for another's. */

/** Says that a field waits, and offers its last valid value back. */
export function Stale(): JSX.Element | null {
  const { problems, page } = useScenario();
  const { revert } = useSession();
  const [problem] = problems.values();
  if (!problem) return null;
  const { key, item } = placeOf(problem);
  return (
    <p class="stale">
      <strong>Not updated</strong>
      <button type="button" class="link" onClick={revert}>
        Reset {item === undefined ? lowered(labelOf(page.link, key)) : "that entry"}
      </button>
    </p>
  );
}

/** More would push the monsters off a phone's screen. */
const mostChips = 4;

/** Whatever is not default and bears on the answer. One tap removes it. */
export function Chips(): JSX.Element | null {
  const { page, edit } = useScenario();
  const conditions = useAnswer((scenario) => conditionsOf(page.link, scenario));
  const [showsAll, setShowsAll] = useState(false);
  if (conditions.length === 0) return null;
  const hidden = conditions.length - (mostChips - 1);
  return (
    <fieldset class="conditions" aria-label="What bears on this answer">
      {conditions.slice(0, showsAll || hidden < 2 ? undefined : mostChips - 1).map((condition) => (
        <button
          key={condition.keys[0]}
          type="button"
          data-tone={condition.side ?? "muted"}
          aria-label={`Remove ${conditionText(condition)}`}
          onClick={() => edit((whole) => clearing(whole, ...condition.keys))}
        >
          {conditionText(condition)}
          <Icon name="close" />
        </button>
      ))}
      {hidden > 1 && (
        <button type="button" class="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Fewer" : `${hidden} more`}
        </button>
      )}
    </fieldset>
  );
}
