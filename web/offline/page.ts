/** The files that index.html names. Paths are relative to the site's folder. */
export interface PageFiles {
  /** Starts the downloads that the address calls for. */
  firstScript?: string;
  /** Calls the mender if nothing else has run. Its hash is in its query, so no deploy takes it away. */
  lastScript?: string;
  script: string;
  /** What `script` imports. */
  imports: string[];
  styles: string[];
  /** The data of the mod that `tuxcalc site --mod` built in. */
  mod?: string;
}

const slot = "<!-- files -->";

/** Fills in web/app/index.html. */
export function renderPage(template: string, files: PageFiles): string {
  const { firstScript, lastScript, script, imports, styles, mod } = files;
  const tags = [
    mod && `<meta name="tuxcalc-data" content="${mod}" />`,
    // Not deferred, which would make it wait for the stylesheet.
    firstScript && `<script src="./${firstScript}"></script>`,
    `<script type="module" crossorigin src="./${script}"></script>`,
    lastScript && `<script defer src="./${lastScript}"></script>`,
    ...imports.map((file) => `<link rel="modulepreload" crossorigin href="./${file}" />`),
    ...styles.map((file) => `<link rel="stylesheet" crossorigin href="./${file}" />`),
  ];
  return template.replace(slot, () => tags.filter(Boolean).join("\n    "));
}
