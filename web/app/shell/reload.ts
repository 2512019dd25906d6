/** Reloads the page, unless the site is out of reach: then the browser's error page would take its place. */
export async function reloadIfReachable(): Promise<void> {
  // WebKit remembers a failed preload even across a reload, until the file is fetched afresh.
  const preloads = document.querySelectorAll<HTMLLinkElement>("[rel=modulepreload]");
  await Promise.allSettled([...preloads].map(async ({ href }) => (await fetch(href, { cache: "reload" })).blob()));
  const page = await fetch("./", { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (page?.ok) location.reload();
}
