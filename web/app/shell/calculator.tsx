import { type ComponentChildren, Fragment, type JSX } from "preact";
import { Trailing } from "../controls/trailing.js";
import { Failure } from "../parts/failure.js";
import { Icon } from "../parts/icon.js";
import type { Session } from "../session/session.js";
import { SessionContext, useSession, useStatePart } from "../session/use-scenario.js";
import { GamePicker, PlaceParts, Places } from "./navigation.js";
import { News, NoticeBar } from "./notices.js";

function CurrentView(): JSX.Element | null {
  const session = useSession();
  const page = useStatePart(session, (state) => state?.page);
  const rules = useStatePart(session, (state) => state?.rules);
  const view = useStatePart(session, (state) => state?.view);
  if (!page || !view) return null;
  const { Frame = Fragment, Banner } = page;
  return (
    <Frame>
      {Banner && <Banner />}
      <view.Component key={rules} {...page.props} />
    </Frame>
  );
}

function Undo(): JSX.Element {
  const { history } = useSession();
  return (
    <button type="button" class="quiet" disabled={history.index.value === 0} onClick={history.undo}>
      <Icon name="undo" />
      <span class="wide-label">Undo</span>
    </button>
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
  const page = useStatePart(session, (state) => state?.page);
  const [failure, asked] = [session.failure.value, session.asked.value];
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
          {page?.Options && <page.Options />}
          <div class="masthead-actions">
            <Undo />
            {actions}
          </div>
        </Header>
        <Nav class="places" aria-label={isEmbedded ? undefined : "Places"}>
          {asked && <Places {...asked} />}
        </Nav>
        <Main class="view" aria-busy={session.isLoading.value} data-behind={session.trail.isBehind}>
          {asked && <PlaceParts {...asked} />}
          {failure && <Failure {...failure} />}
          <NoticeBar />
          {page ? <CurrentView /> : !failure && <p class="loading">Loading…</p>}
          <News />
        </Main>
        {page && (
          <Trailing>
            {" "}
            <Footer class="credit">
              {page.credit} Everything is worked out on your device; nothing is sent anywhere.{footnote}
            </Footer>
          </Trailing>
        )}
      </div>
    </SessionContext.Provider>
  );
}
