/** The files that index.html names. Paths are relative to the site's folder. */
export interface PageFiles {
  /** Starts the downloads that the address calls for. Its hash is in its query, so no deploy takes it away. */
  firstScript?: string;
  script: string;
  /** What `script` imports. */
  imports: string[];
  styles: string[];
  /** The data of the mod that `tuxcalc site --mod` built in. */
  mod?: string;
}

const slot = "<!-- files -->";

/** Fills in web/app/index.html. */
export function renderPage(template: string, { firstScript, script, imports, styles, mod }: PageFiles): string {
  const tags = [
    mod && `<meta name="tuxcalc-data" content="${mod}" />`,
    // Not deferred, which would make it wait for the stylesheet.
    firstScript && `<script src="./${firstScript}"></script>`,
    `<script type="module" crossorigin src="./${script}"></script>`,
    ...imports.map((file) => `<link rel="modulepreload" crossorigin href="./${file}" />`),
    ...styles.map((file) => `<link rel="stylesheet" crossorigin href="./${file}" />`),
  ];
  return template.replace(slot, () => tags.filter(Boolean).join("\n    "));
}
