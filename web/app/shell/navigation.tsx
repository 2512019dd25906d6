import type { JSX } from "preact";
import type { RuleSetName } from "../../lib/index.js";
import { pages } from "../pages.js";
import { useScenario, useSession } from "../session/use-scenario.js";

interface MenuProps {
  label: string;
  options: readonly { id: string; label: string; short?: string }[];
  current?: string;
  onPick(id: string): void;
}

/** The system's own menu, lying unseen over a label that is only as wide as the current choice. */
function MoreMenu({ label, options, current, onPick }: MenuProps): JSX.Element {
  const chosen = options.find(({ id }) => id === current);
  return (
    <span class="more-menu" data-current={chosen !== undefined}>
      <span aria-hidden="true">{chosen?.short ?? chosen?.label ?? "More"}</span>
      <select aria-label={label} value={chosen?.id ?? ""} onChange={(event) => onPick(event.currentTarget.value)}>
        <option value="" disabled>
          More
        </option>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.label}
          </option>
        ))}
      </select>
    </span>
  );
}

const ruleSets = Object.entries(pages).map(([id, { label, short }]) => ({ id: id as RuleSetName, label, short }));

/** This many rule sets have a button, and the rest share a menu. */
const ruleSetButtons = 2;

export function RuleSetSwitch(): JSX.Element {
  const session = useSession();
  const current = session.state.value?.rules ?? (session.failure.value ? undefined : session.asked.value);
  const open = (id: string): void => void session.switchTo(id as RuleSetName);
  return (
    <fieldset class="segments rule-sets" aria-label="Rule set">
      {ruleSets.slice(0, ruleSetButtons).map(({ id, label }) => (
        <button key={id} type="button" aria-pressed={id === current} onClick={() => open(id)}>
          {label}
        </button>
      ))}
      <MoreMenu label="More rule sets" options={ruleSets.slice(ruleSetButtons)} current={current} onPick={open} />
    </fieldset>
  );
}

/** A narrow screen has room for this many tabs, and a menu of the rest. */
const narrowTabs = 3;

export function ViewTabs(): JSX.Element {
  const { page, text, edit } = useScenario();
  const current = (page.views.find(({ id }) => id === text("view")) ?? page.views[0])?.id;
  const more = page.views.length > narrowTabs + 1 ? page.views.slice(narrowTabs) : [];
  const open = (view: string): void => edit({ view, sort: undefined });
  return (
    <div class="tabs">
      {page.views.map((view) => (
        <button
          key={view.id}
          type="button"
          class={more.includes(view) ? "roomy" : undefined}
          aria-current={view.id === current && "page"}
          onClick={() => open(view.id)}
        >
          {view.label}
        </button>
      ))}
      {more.length > 0 && <MoreMenu label="More views" options={more} current={current} onPick={open} />}
    </div>
  );
}
