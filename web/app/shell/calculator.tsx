import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../parts/icon.js";
import type { Session } from "../session/session.js";
import { SessionContext, useScenario } from "../session/use-scenario.js";
import { RuleSetSwitch, ViewTabs } from "./navigation.js";
import { Failure, NoticeBar } from "./notices.js";

function CurrentView(): JSX.Element {
  const { page, rules, text } = useScenario();
  const view = page.views.find(({ id }) => id === text("view")) ?? page.views[0];
  return <>{view && <view.Component key={rules} />}</>;
}

interface Props {
  session: Session;
  actions?: ComponentChildren;
  /** Inside another page, which has its own title and landmarks. */
  isEmbedded?: boolean;
}

export function Calculator({ session, actions, isEmbedded }: Props): JSX.Element {
  const state = session.state.value;
  const failure = session.failure.value;
  const [Header, Title, Nav, Main, Footer] = isEmbedded
    ? (["div", "p", "div", "div", "div"] as const)
    : (["header", "h1", "nav", "main", "footer"] as const);
  return (
    <SessionContext.Provider value={session}>
      <Header class="masthead">
        <Title class="brand">
          <Icon name="logo" />
          Tuxcalc
        </Title>
        <RuleSetSwitch />
        <div class="masthead-actions">{actions}</div>
        <Nav class="views" aria-label={isEmbedded ? undefined : "Views"}>
          {state && <ViewTabs />}
        </Nav>
        {state?.page.Options && <state.page.Options />}
      </Header>
      {/* A new element for the first view, so that the box that said “Loading…” is not pushed down by `Options`. */}
      <Main key={state ? "view" : "loading"} class="view">
        {failure && <Failure {...failure} />}
        <NoticeBar />
        {state ? <CurrentView /> : !failure && <p class="loading">Loading…</p>}
      </Main>
      {state && (
        <Footer class="credit">
          {state.page.credit} Everything is worked out on your device; nothing is sent anywhere.
        </Footer>
      )}
    </SessionContext.Provider>
  );
}
