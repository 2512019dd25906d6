import { type ComponentChildren, Fragment, type JSX } from "preact";
import type { Session } from "../app/session/session.js";
import { SessionContext, useScenario, useSession } from "../app/session/use-scenario.js";
import { NoticeBar } from "../app/shell/notices.js";
import type { CardProps } from "../app/views/cards/parts.js";
import type { CardName } from "./look.js";

interface Props extends CardProps {
  session: Session;
  card: CardName;
  /** The link to the full site. */
  open: ComponentChildren;
}

function CardBody({ card, sprites }: CardProps & { card: CardName }): JSX.Element {
  const { rules, page } = useScenario();
  const Body = useSession().ruleSets[rules].cards[card];
  const { Frame = Fragment } = page;
  if (!Body) return <p class="empty">These rules have no {card} card.</p>;
  return (
    <Frame>
      <Body {...{ ...page.props, sprites }} />
    </Frame>
  );
}

/** A compact answer that fits an infobox. */
export function Card({ session, card, sprites, open }: Props): JSX.Element {
  const state = session.state.value;
  return (
    <SessionContext.Provider value={session}>
      <div class="card compact">
        <NoticeBar />
        {state ? <CardBody {...{ card, sprites }} /> : <p class="loading">Loading…</p>}
        <p class="card-foot">
          <span title={state?.page.credit}>{state?.page.edition}</span> {open}
        </p>
      </div>
    </SessionContext.Provider>
  );
}
