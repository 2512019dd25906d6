import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "../parts/copy-button.js";
import { Icon } from "../parts/icon.js";
import { lazy } from "../parts/lazy.js";
import { useSession } from "../session/use-scenario.js";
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

/** The header's buttons, which only the site has. */
export function SiteActions(): JSX.Element {
  const [isEmbedding, setEmbedding] = useState(false);
  const isReady = useSession().state.value !== undefined;
  return (
    <>
      <CopyButton label="Share" done="Link copied" icon="share" text={() => location.href} instead={shareWithSystem} />
      <button type="button" class="quiet" disabled={!isReady} onClick={() => setEmbedding(true)}>
        <Icon name="embed" />
        <span class="wide-label">Embed</span>
      </button>
      <button type="button" class="quiet" aria-label="Switch between light and dark" onClick={toggleTheme}>
        <Icon name="theme" />
      </button>
      {isEmbedding && <EmbedDialog onClose={() => setEmbedding(false)} />}
    </>
  );
}
