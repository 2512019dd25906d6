/** Small conveniences that are fine to lose, so blocked storage is no error here. */
type Preference = "rules" | "theme" | "mod" | "variant";

export function readPreference(name: Preference): string | null {
  try {
    return localStorage.getItem(`tuxcalc.${name}`);
  } catch {
    return null;
  }
}

export function savePreference(name: Preference, value: string): void {
  try {
    localStorage.setItem(`tuxcalc.${name}`, value);
  } catch {
    // The choice then lasts for this visit.
  }
}
