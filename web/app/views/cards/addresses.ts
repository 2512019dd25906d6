import type { Reference } from "./sheet.js";

/** Fills a host's pattern. `{species}` is the older name of `{slug}`. */
export function filled(pattern: string, { kind, slug, name }: Reference): string {
  const values = { kind, slug, name, species: slug };
  return pattern.replace(/\{(kind|slug|name|species)\}/g, (_, key: keyof typeof values) =>
    encodeURIComponent(values[key].replace(/\p{Surrogate}/gu, "�")),
  );
}

/** The host's page about something, unless its pattern gives neither a relative address nor one of http(s). */
export function hostPage(pattern: string, reference: Reference): string | undefined {
  const address = filled(pattern, reference);
  try {
    return /^https?:$/.test(new URL(address, "https://host.invalid").protocol) ? address : undefined;
  } catch {
    return undefined;
  }
}
