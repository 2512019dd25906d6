import type { Signal } from "@preact/signals";

/** Farther than an element starts at, so that one on the edge does not start and stop by turns. */
const rootMargin = "800px";

/** Keeps `isNear` true while `host` is near the screen. Gives the function that ends this. */
export function followNearness(host: Element, isNear: Signal<boolean>): () => void {
  const observer = new IntersectionObserver(
    (entries) => {
      isNear.value = entries.at(-1)?.isIntersecting === true;
    },
    { rootMargin },
  );
  observer.observe(host);
  return () => observer.disconnect();
}

export function whenTrue(flag: Signal<boolean>): Promise<void> {
  if (flag.peek()) return Promise.resolve();
  return new Promise((resolve) => {
    const stop = flag.subscribe((value) => {
      if (!value) return;
      stop();
      resolve();
    });
  });
}
