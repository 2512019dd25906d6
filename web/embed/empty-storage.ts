import type { StorageLike } from "../storage/text-store.js";

/** Gives this window the storage of a first visit, so that no mod, design or team of the device is found. */
export function hideStorage(): void {
  const items = new Map<string, string>();
  const storage: StorageLike = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
  Object.defineProperties(window, { localStorage: { value: storage }, indexedDB: { value: undefined } });
}
