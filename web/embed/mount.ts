import { builtInMod } from "../app/tuxemon/built-in-mod.js";
import { reportFailure } from "../offline/failures.js";
import { lookOf } from "./look.js";
import type { Mount, Mounted } from "./mounted.js";
import { retryLine } from "./retry-line.js";

/** A Guide's card needs no session, link format or Worker, so it downloads none. */
const downloads = {
  guide: async () => (await import("./guide/mount.js")).mountGuideCard,
  calculator: async () => (await import("./calculator-mount.js")).mountCalculator,
};
type Kind = keyof typeof downloads;
const loaded: Partial<Record<Kind, Mount>> = {};

export const mount: Mount = (host, root, home) => {
  builtInMod.address = home.builtInData ? new URL(home.builtInData, home.site).href : undefined;
  let drawn: (Mounted & { kind: Kind }) | undefined;
  /** What waits for its code. */
  let waiting: Parameters<Mounted["show"]> | undefined;
  let isKept = false;

  function unmount(): void {
    drawn?.unmount();
    drawn = waiting = undefined;
  }

  async function fetchFor(kind: Kind, asked: Parameters<Mounted["show"]>): Promise<void> {
    waiting = asked;
    loaded[kind] = await downloads[kind]().catch(() => loaded[kind]);
    if (waiting !== asked) return;
    if (loaded[kind]) return show(...asked);
    unmount();
    waiting = asked;
    root.replaceChildren(retryLine(home.site, lookOf(asked[0]).link, () => show(...asked)));
    reportFailure();
  }

  function show(...asked: Parameters<Mounted["show"]>): void {
    const kind = lookOf(asked[0]).guideCard ? "guide" : "calculator";
    const mountKind = loaded[kind];
    if (!mountKind) return void fetchFor(kind, asked);
    waiting = undefined;
    if (drawn?.kind !== kind) {
      unmount();
      drawn = { ...mountKind(host, root, home), kind };
      if (isKept) drawn.keep?.();
    }
    drawn.show(...asked);
  }

  return {
    show,
    unmount,
    link: () => waiting?.[0] ?? drawn?.link() ?? {},
    keep() {
      isKept = true;
      drawn?.keep?.();
    },
  };
};
