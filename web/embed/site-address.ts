/** The folder that the site is served from. The package has a stand-in for this file, in web/package. */
export const siteAddress = (): URL | undefined => new URL(/* @vite-ignore */ "./", import.meta.url);
