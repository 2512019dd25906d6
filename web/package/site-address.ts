/** An app's bundle has no site beside it, so its page may name one. */
export function siteAddress(): URL | undefined {
  const named = document.querySelector<HTMLMetaElement>('meta[name="tuxcalc-site"]')?.content;
  if (!named || !URL.canParse(named, document.baseURI)) return undefined;
  const site = new URL(named, document.baseURI);
  site.pathname = site.pathname.replace(/\/?(index\.html)?$/, "/");
  return site;
}
