import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { Session } from "../app/session/session.js";
import { Calculator } from "../app/shell/calculator.js";
import { builtInMod } from "../app/tuxemon/built-in-mod.js";
import { formatLink, type Scenario } from "../link/scenario.js";
import { Card } from "./card.js";
import { restartable } from "./costly-calls.js";
import styles from "./embed.css?inline";
import { Failed } from "./failed.js";
import { followHostTheme } from "./host-theme.js";
import { type Look, lookOf } from "./look.js";
import { followNearness, whenTrue } from "./nearness.js";
import { OpenLink } from "./open-link.js";
import { Patience, Patient } from "./patience.js";
import { sharedRuleSets } from "./shared-pages.js";

/** An embed.js of the last release may call this one's `mount`, so change what passes between them only by adding. */
export interface Mounted {
  show(link: Scenario, sprites?: string): void;
  /** What to give `show` to come back to what the reader now sees, or has asked for in vain. */
  link(): Scenario;
  unmount(): void;
  /** From now on it works however far it is from the screen. */
  keep?(): void;
}

interface Home {
  /** The folder that the site is served from. An app that bundles the embed may have none. */
  site?: URL;
  /** The path in it of a built-in mod. */
  builtInData?: string;
}

/** One sheet serves every element on a page. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export function mount(host: HTMLElement, root: ShadowRoot, { site, builtInData }: Home): Mounted {
  builtInMod.address = builtInData ? new URL(builtInData, site).href : undefined;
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

  const [probe, box] = [document.createElement("span"), document.createElement("div")];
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

  // It keeps the room that it had until its first answer.
  box.dataset.first = "";
  box.style.setProperty("--room", `${host.clientHeight}px`);
  probe.className = "host-colour";
  root.adoptedStyleSheets = [sheet];
  root.replaceChildren(probe, box);
  followHostTheme(probe, (theme) => {
    hostTheme.value = theme;
  });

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
