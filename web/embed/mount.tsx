import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { Session } from "../app/session/session.js";
import { Calculator } from "../app/shell/calculator.js";
import { ruleSets } from "../app/shell/rule-sets.js";
import { builtInMod } from "../app/tuxemon/built-in-mod.js";
import { formatLink, type Scenario } from "../link/scenario.js";
import { Card } from "./card.js";
import styles from "./embed.css?inline";
import { followHostTheme } from "./host-theme.js";
import { type Look, lookOf } from "./look.js";

/** An embed.js of the last release may call this one's `mount`, so change what passes between them only by adding. */
export interface Mounted {
  show(link: Scenario, sprites?: string): void;
  /** What to give `show` to come back to what the reader now sees, or has asked for in vain. */
  link(): Scenario;
  unmount(): void;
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
  const session = new Session(ruleSets);
  const look = signal<Look & { sprites?: string }>({});
  const { fetchView } = session;
  session.fetchView = (view) => look.value.card ?? fetchView(view);
  const hostTheme = signal("light");
  const address = (): string => (site?.href ?? "") + formatLink(session.link);

  function Embedded(): JSX.Element {
    const { card, theme = hostTheme.value, sprites } = look.value;
    const open = site && (
      <a class="open-site" href={address()} target="_blank" rel="noopener">
        Open in Tuxcalc
      </a>
    );
    return (
      <div class="tuxcalc" data-theme={theme} data-card={card}>
        {card ? (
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

  const [probe, box] = [document.createElement("span"), document.createElement("div")];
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
      render(<Embedded />, box);
      void session.open(link);
    },
    unmount: () => render(null, box),
  };
}
