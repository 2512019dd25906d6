import { readPreference, savePreference } from "../../storage/preferences.js";

const systemTheme = (): string => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

export function applySavedTheme(): void {
  const saved = readPreference("theme");
  if (saved !== null) document.documentElement.dataset.theme = saved;
}

/** Switching back to the system's theme follows the system again. */
export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const next = (dataset.theme || systemTheme()) === "dark" ? "light" : "dark";
  dataset.theme = next === systemTheme() ? "" : next;
  savePreference("theme", dataset.theme);
}
