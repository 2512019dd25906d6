import type { JSX } from "preact";
import type { RuleSetName } from "../../lib/index.js";
import { pages } from "../pages.js";
import { useScenario, useSession } from "./use-scenario.js";

export function RuleSetSwitch(): JSX.Element {
  const session = useSession();
  const current = session.state.value?.rules;
  return (
    <fieldset class="segments rule-sets" aria-label="Rule set">
      {(Object.keys(pages) as RuleSetName[]).map((name) => (
        <button key={name} type="button" aria-pressed={name === current} onClick={() => session.switchTo(name)}>
          {pages[name].label}
        </button>
      ))}
    </fieldset>
  );
}

export function ViewTabs(): JSX.Element {
  const { page, text, edit } = useScenario();
  return (
    <div class="tabs">
      {page.views.map(({ id, label }) => (
        <button key={id} type="button" aria-current={id === text("view") && "page"} onClick={() => edit({ view: id })}>
          {label}
        </button>
      ))}
    </div>
  );
}
