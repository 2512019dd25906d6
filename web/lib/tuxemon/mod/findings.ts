import type { Remark } from "../../remarks.js";
import type { ModFinding } from "./types.js";

/** Remarks, gathered by reason so that one that fits 400 records takes one line. */
export class Findings {
  readonly #byReason = new Map<string, { remark: Remark; subjects: Set<string> }>();

  add(remark: Remark, subject: string): void {
    const finding = this.#byReason.get(remark.text) ?? { remark, subjects: new Set() };
    finding.subjects.add(subject);
    this.#byReason.set(remark.text, finding);
  }

  get list(): ModFinding[] {
    return [...this.#byReason].map(([reason, { remark, subjects }]) => ({ reason, remark, subjects: [...subjects] }));
  }
}
