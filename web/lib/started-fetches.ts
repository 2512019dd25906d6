/**
 * Hands a download from the page's first script to the module that needs it. Browsers differ on when `fetch` may use a
 * `<link rel="preload">`, and download the file again when it may not.
 */
const shared = globalThis as { tuxcalcFetches?: Record<string, Promise<Response> | undefined> };

export function startFetch(href: string): void {
  const response = fetch(href);
  // Whoever takes it reports a failure.
  response.catch(() => {});
  shared.tuxcalcFetches ??= {};
  shared.tuxcalcFetches[href] = response;
}

/** A started download is given once, so that a retry asks the network. */
export function takeFetch(href: string): Promise<Response> {
  const started = shared.tuxcalcFetches?.[href];
  delete shared.tuxcalcFetches?.[href];
  return started ?? fetch(href);
}
