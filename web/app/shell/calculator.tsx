import { type ComponentChildren, Fragment, type JSX } from "preact";
import { Failure } from "../parts/failure.js";
import { Icon } from "../parts/icon.js";
import type { Session } from "../session/session.js";
import { SessionContext, useScenario } from "../session/use-scenario.js";
import { GamePicker, PlaceParts, Places } from "./navigation.js";
import { News, NoticeBar } from "./notices.js";

function CurrentView(): JSX.Element {
  const { page, rules, view } = useScenario();
  const { Frame = Fragment, Banner } = page;
  return (
    <Frame>
      {Banner && <Banner />}
      <view.Component key={rules} {...page.props} />
    </Frame>
  );
}

interface Props {
  session: Session;
  actions?: ComponentChildren;
  /** Ends the footer. */
  footnote?: ComponentChildren;
  /** Inside another page, which has its own title and landmarks. */
  isEmbedded?: boolean;
}

export function Calculator({ session, actions, footnote, isEmbedded }: Props): JSX.Element {
  const [state, failure, asked] = [session.state.value, session.failure.value, session.asked.value];
  const { history } = session;
  const [Header, Title, Nav, Main, Footer] = isEmbedded
    ? (["div", "p", "div", "div", "div"] as const)
    : (["header", "h1", "nav", "main", "footer"] as const);
  return (
    <SessionContext.Provider value={session}>
      <div class="calculator">
        <Header class="masthead">
          <Title class="brand">
            <Icon name="logo" />
            <span class="wide-label">Tuxcalc</span>
          </Title>
          {asked && <GamePicker rules={asked.rules} />}
          {state?.page.Options && <state.page.Options />}
          <div class="masthead-actions">
            <button type="button" class="quiet" disabled={history.index.value === 0} onClick={history.undo}>
              <Icon name="undo" />
              <span class="wide-label">Undo</span>
            </button>
            {actions}
          </div>
        </Header>
        <Nav class="places" aria-label={isEmbedded ? undefined : "Places"}>
          {asked && <Places {...asked} />}
        </Nav>
        <Main class="view" aria-busy={session.isLoading.value}>
          {asked && <PlaceParts {...asked} />}
          {failure && <Failure {...failure} />}
          <NoticeBar />
          {state ? <CurrentView /> : !failure && <p class="loading">Loading…</p>}
          <News />
        </Main>
        {state && (
          <Footer class="credit">
            {state.page.credit} Everything is worked out on your device; nothing is sent anywhere.{footnote}
          </Footer>
        )}
      </div>
    </SessionContext.Provider>
  );
}
