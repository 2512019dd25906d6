import { formatLink, type Scenario } from "../../link/scenario.js";

/** The code that puts one scenario into another page, for each kind of host. */

export interface Snippet {
  title: string;
  hint: string;
  code: string;
}

/** Also what would end a template's argument or a table's cell in wikitext. */
const escaped = (text: string): string => text.replace(/[&<>"|{}[\]]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const attributes = (link: Scenario): string =>
  Object.entries(link)
    .map(([key, value]) => `${key}="${escaped(value)}"`)
    .join(" ");

interface Placement {
  /** The keys of the embed, and of the same scenario on the site. */
  link: Scenario;
  siteLink: Scenario;
  site: URL;
  width: number | "100%";
  height: number;
}

export function snippetsFor({ link, siteLink, site, width, height }: Placement): Snippet[] {
  const address = (path: string): string => new URL(path, site).href.replaceAll("&", "&amp;");
  // The element has no such slot, so this line goes as soon as its script runs.
  const unloaded = '<span slot="unloaded">The calculator has not loaded. </span>';
  const fallback = `${unloaded}<a href="${address(formatLink(siteLink))}">Open in Tuxcalc</a>`;
  // A browser without `frame-sizing` keeps the height that was measured here.
  const style = `border:0;max-width:100%;height:auto;min-height:${height}px;frame-sizing:content-height`;
  const size = `width="${width}" height="${height}" style="${style}"`;
  return [
    {
      title: "HTML",
      hint: "The script is needed once on a page.",
      code: `<script type="module" src="${address("embed.js")}"></script>\n<tux-calc ${attributes(link)}>${fallback}</tux-calc>`,
    },
    {
      title: "Iframe",
      hint: "For a host that allows no scripts.",
      code: `<iframe src="${address(`embed.html${formatLink(link)}`)}" title="Tuxcalc" loading="lazy" ${size}></iframe>`,
    },
    {
      title: "Wiki template",
      hint: "With the MediaWiki gadget.",
      code: `{{Tuxcalc|link=${formatLink(link).slice(1)}}}`,
    },
    { title: "Wiki tag", hint: "With the MediaWiki extension.", code: `<tuxcalc ${attributes(link)} />` },
  ];
}
