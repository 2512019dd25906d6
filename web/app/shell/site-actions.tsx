import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { CopyButton } from "../parts/copy-button.js";
import { Icon } from "../parts/icon.js";
import { lazy } from "../parts/lazy.js";
import { useSession, useStatePart } from "../session/use-scenario.js";
import { toggleTheme } from "./theme.js";

const EmbedDialog = lazy(async () => (await import("../embedding/dialog.js")).EmbedDialog);

/** Resolves to whether the system's share sheet dealt with it, which includes the user closing the sheet. */
async function shareWithSystem(): Promise<boolean> {
  try {
    await navigator.share({ title: document.title, url: location.href });
    return true;
  } catch (error) {
    return (error as Error).name === "AbortError";
  }
}

const Share = (): JSX.Element => (
  <CopyButton label="Share" done="Link copied" icon="share" text={() => location.href} instead={shareWithSystem} />
);

/** The header's buttons, which only the site has. */
export function SiteActions(): JSX.Element {
  const [isEmbedding, setEmbedding] = useState(false);
  const isReady = useStatePart(useSession(), Boolean);
  const menu = useRef<HTMLDivElement>(null);
  function embed(): void {
    menu.current?.hidePopover();
    setEmbedding(true);
  }
  return (
    <>
      <span class="share">
        <Share />
      </span>
      <button type="button" class="quiet" aria-label="Menu" popovertarget="menu">
        <Icon name="menu" />
      </button>
      <div ref={menu} id="menu" class="card site-menu" popover="auto">
        <Share />
        <button type="button" class="quiet" disabled={!isReady} onClick={embed}>
          <Icon name="embed" />
          Embed
        </button>
        <button type="button" class="quiet" onClick={toggleTheme}>
          <Icon name="theme" />
          Light or dark
        </button>
      </div>
      {isEmbedding && <EmbedDialog onClose={() => setEmbedding(false)} />}
    </>
  );
}
