import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Page } from "../app/pages.js";
import { lazy } from "../app/parts/lazy.js";
import type { Session } from "../app/session/session.js";
import { SessionContext } from "../app/session/use-scenario.js";
import { Failure, NoticeBar } from "../app/shell/notices.js";
import type { CardProps } from "../app/views/cards/parts.js";
import type { CardName } from "./look.js";

interface Props extends CardProps {
  session: Session;
  card: CardName;
  /** The link to the full site. */
  open: ComponentChildren;
}

function CardBody({ page, card, sprites }: CardProps & { page: Page; card: CardName }): JSX.Element {
  const Body = useMemo(() => {
    const Missing = (): JSX.Element => <p class="empty">These rules have no {card} card.</p>;
    return lazy<CardProps>(async () => (await page.cards())[card] ?? Missing);
  }, [page, card]);
  return <Body sprites={sprites} />;
}

/** A compact answer that fits an infobox. */
export function Card({ session, card, sprites, open }: Props): JSX.Element {
  const [state, failure] = [session.state.value, session.failure.value];
  return (
    <SessionContext.Provider value={session}>
      <div class="card compact">
        {failure && <Failure {...failure} />}
        <NoticeBar />
        {state ? <CardBody page={state.page} {...{ card, sprites }} /> : !failure && <p class="loading">Loading…</p>}
        <p class="card-foot">
          <span title={state?.page.credit}>{state?.page.edition}</span> {open}
        </p>
      </div>
    </SessionContext.Provider>
  );
}
