import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../parts/icon.js";
import { RuleSetSwitch, ViewTabs } from "./navigation.js";
import { Failure, NoticeBar } from "./notices.js";
import type { Session } from "./session.js";
import { SessionContext, useScenario } from "./use-scenario.js";

function CurrentView(): JSX.Element {
  const { page, rules, text } = useScenario();
  const view = page.views.find(({ id }) => id === text("view")) ?? page.views[0];
  return <>{view && <view.Component key={rules} />}</>;
}

export function Calculator({ session, actions }: { session: Session; actions?: ComponentChildren }): JSX.Element {
  const state = session.state.value;
  const failure = session.failure.value;
  return (
    <SessionContext.Provider value={session}>
      <header class="masthead">
        <h1>
          <Icon name="logo" />
          Tuxcalc
        </h1>
        <RuleSetSwitch />
        <div class="masthead-actions">{actions}</div>
        <nav aria-label="Views">{state && <ViewTabs />}</nav>
      </header>
      <main>
        {failure && <Failure {...failure} />}
        <NoticeBar />
        {state ? <CurrentView /> : !failure && <p class="loading">Loading…</p>}
      </main>
      {state && <footer>{state.page.credit} Everything is worked out on your device; nothing is sent anywhere.</footer>}
    </SessionContext.Provider>
  );
}
