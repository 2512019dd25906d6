import type { ModFinding } from "./types.js";

/** Remarks, gathered by reason so that one that fits 400 records takes one line. */
export class Findings {
  readonly #subjects = new Map<string, Set<string>>();

  add(reason: string, subject: string): void {
    this.#subjects.set(reason, (this.#subjects.get(reason) ?? new Set<string>()).add(subject));
  }

  get list(): ModFinding[] {
    return [...this.#subjects].map(([reason, subjects]) => ({ reason, subjects: [...subjects] }));
  }
}
