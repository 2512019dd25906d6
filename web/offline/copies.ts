import { hashLength } from "./release.js";

/** Caches belong to the whole origin, so their names start with the site's folder. */
export const cachePrefix = (site: string): string => `tuxcalc ${site} `;

export const cacheNames = async (site: string): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(cachePrefix(site)));

/** The same answer if its body has this hash, and without the mark of a redirect, which browsers refuse later. */
export async function verified(response: Response | undefined, hash: string): Promise<Response | undefined> {
  if (!response?.ok) return undefined;
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex.slice(0, hashLength) !== hash) return undefined;
  const headers = new Headers(response.headers);
  // They describe the body as it travelled.
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  return new Response(body, { headers });
}
