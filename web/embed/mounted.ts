import type { Scenario } from "../link/scenario.js";

/** An embed.js of the last release may call this one's `mount`, so change what passes between them only by adding. */
export interface Mounted {
  /** `sprites` and `links` are the host's address patterns. */
  show(link: Scenario, sprites?: string, links?: string): void;
  /** What to give `show` to come back to what the reader now sees, or has asked for in vain. */
  link(): Scenario;
  unmount(): void;
  /** From now on it works however far it is from the screen. */
  keep?(): void;
}

export interface Home {
  /** The folder that the site is served from. An app that bundles the embed may have none. */
  site?: URL;
  /** The path in it of a built-in mod. */
  builtInData?: string;
}

export type Mount = (host: HTMLElement, root: ShadowRoot, home: Home) => Mounted;
