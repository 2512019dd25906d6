import type { JSX } from "preact";

/** A sandbox may forbid new tabs, and the link then opens where it stands. */
function openAnyway(event: MouseEvent): void {
  if (self.origin !== "null") return;
  const { href } = event.currentTarget as HTMLAnchorElement;
  event.preventDefault();
  const tab = open(href);
  if (tab) tab.opener = null;
  else location.assign(href);
}

export const OpenLink = ({ href, label = "Open in Tuxcalc" }: { href: string; label?: string }): JSX.Element => (
  <a class="open-site" href={href} target="_blank" rel="noopener" onClick={openAnyway}>
    {label}
  </a>
);
