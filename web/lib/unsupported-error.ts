/** The browser lacks something that the core needs, so no download helps. */
export class UnsupportedError extends Error {}
