import { computed, type ReadonlySignal, signal } from "@preact/signals";

/** Lets an answer be painted before all else: what can wait follows the state one frame behind. */
export class Trail<State> {
  /** What the parts that can wait show. Before the first answer's paint, that is nothing. */
  readonly state: ReadonlySignal<State | undefined>;
  readonly isBehind: ReadonlySignal<boolean>;
  /** Without it, as in an embed, nothing waits. */
  afterPaint?: (work: () => void) => void;

  readonly #held = signal<{ state?: State } | undefined>(undefined);

  constructor(leading: ReadonlySignal<State | undefined>) {
    this.state = computed(() => (this.#held.value ?? { state: leading.value }).state);
    this.isBehind = computed(() => this.#held.value !== undefined);
  }

  /** Call it just before the state changes. */
  hold(): void {
    if (!this.afterPaint || this.#held.value) return;
    this.#held.value = { state: this.state.value };
    this.afterPaint(this.catchUp);
  }

  readonly catchUp = (): void => {
    this.#held.value = undefined;
  };
}
