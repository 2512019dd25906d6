import type { JSX } from "preact";
import { CopyButton } from "../parts/copy-button.js";
import { Icon } from "../parts/icon.js";
import { toggleTheme } from "./theme.js";

/** The header's buttons, which only the site has. */
export function SiteActions(): JSX.Element {
  return (
    <>
      <CopyButton label="Share" done="Link copied" icon="share" text={() => location.href} />
      <button type="button" class="quiet" aria-label="Switch between light and dark" onClick={toggleTheme}>
        <Icon name="theme" />
      </button>
    </>
  );
}
