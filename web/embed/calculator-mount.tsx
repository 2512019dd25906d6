import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { Session } from "../app/session/session.js";
import { Calculator } from "../app/shell/calculator.js";
import { restartable } from "../app/work/diverted-calls.js";
import { Patience, Patient } from "../app/work/patience.js";
import { formatLink, type Scenario } from "../link/scenario.js";
import { Card } from "./card.js";
import styles from "./embed.css?inline";
import { Failed } from "./failed.js";
import { type Look, lookOf } from "./look.js";
import type { Home, Mounted } from "./mounted.js";
import { followNearness, whenTrue } from "./nearness.js";
import { OpenLink } from "./open-link.js";
import { sharedRuleSets } from "./shared-pages.js";
import { sheetOf, surfaceIn } from "./surface.js";

/** Made on import, so that a browser without constructed sheets fails as a download does. */
const ownSheet = sheetOf(styles);

/** The full calculator, and the cards that share its session. */
export function mountCalculator(host: HTMLElement, root: ShadowRoot, { site }: Home): Mounted {
  const session = new Session(sharedRuleSets);
  const look = signal<Look & { sprites?: string }>({});
  const { fetchView } = session;
  session.fetchView = (view) => {
    const [{ card }, asked] = [look.value, session.asked.value];
    return card ? asked && sharedRuleSets[asked.rules].cards[card]?.fetch() : fetchView(view);
  };
  let opened: Scenario = {};
  const current = (): Scenario => session.failure.value?.link ?? (session.state.value ? session.link : opened);
  const hostTheme = signal("light");
  const address = (): string => (site?.href ?? "") + formatLink(current());

  const box = surfaceIn(host, root, ownSheet, (theme) => {
    hostTheme.value = theme;
  });
  const crash = signal<{ error: unknown; retry(): void } | undefined>(undefined);
  function reopen(): void {
    crash.value = undefined;
    void session.open(current());
  }
  const patience = new Patience({
    whenNear: () => whenTrue(session.isNear),
    onWaiting(isWaiting) {
      box.toggleAttribute("data-waiting", isWaiting);
      if (!isWaiting && session.state.value) delete box.dataset.first;
    },
    onError(error) {
      reportError(error);
      crash.value = { error, retry: reopen };
    },
  });
  session.attempt = patience.attempt;
  const stopFollowing = followNearness(host, session.isNear);

  function Embedded(): JSX.Element {
    const { card, theme = hostTheme.value, sprites } = look.value;
    const open = site && <OpenLink href={address()} />;
    // Once it has answered, the full calculator keeps its masthead, from which another game may be chosen.
    const failure = crash.value ?? (card || "first" in box.dataset ? session.failure.value : undefined);
    return (
      <div class="tuxcalc" data-theme={theme} data-card={card}>
        {failure ? (
          <Failed {...failure} open={open} />
        ) : card ? (
          <Card {...{ session, card, sprites, open }} />
        ) : (
          <Calculator session={session} actions={open} isEmbedded />
        )}
      </div>
    );
  }

  session.onEdit = (changed) => {
    const detail = { scenario: session.link, changed, url: address() };
    host.dispatchEvent(new CustomEvent("change", { detail, bubbles: true }));
  };

  let shown: Scenario = {};
  return {
    link() {
      const link = session.failure.value?.link ?? session.link;
      const { card, theme = "auto" } = look.value;
      return link.rules ? { ...link, theme, ...(card ? { view: card } : { full: "true" }) } : shown;
    },
    show(given, sprites) {
      shown = given;
      const { link, ...wanted } = lookOf(given);
      look.value = { ...wanted, sprites };
      opened = link;
      crash.value = undefined;
      restartable(() =>
        render(
          <Patient patience={patience}>
            <Embedded />
          </Patient>,
          box,
        ),
      );
      void session.open(link);
    },
    unmount() {
      stopFollowing();
      session.isNear.value = false;
      render(null, box);
    },
    keep() {
      stopFollowing();
      session.isNear.value = true;
    },
  };
}
