import { type Component, type ComponentChildren, options } from "preact";
import { Pending, restartable } from "./diverted-calls.js";
import { nextTurn } from "./turns.js";

interface Surroundings {
  /** Resolves once an embed is near the screen. */
  whenNear?(): Promise<void>;
  onWaiting(isWaiting: boolean): void;
  onError(error: unknown): void;
}

/** Starts one calculator's edits and drawing again, each time that a costly call has been answered. */
export class Patience {
  /** That of the site's one calculator, which has no `Patient` around it. */
  static ofSite?: Patience;
  readonly #edits: { work(): void; field?: string }[] = [];
  #editing?: Promise<void>;
  /** Components that show their last drawing until a call is answered, and those that failed meanwhile. */
  readonly #held = new Set<Component>();
  readonly #failed = new Set<Component>();

  constructor(readonly around: Surroundings) {}

  /** A session's `attempt`. Edits apply in order, but a keystroke replaces a waiting one in the same field. */
  readonly attempt = (work: () => void, field?: string): Promise<void> | undefined => {
    if (field && this.#edits.at(-1)?.field === field) this.#edits.pop();
    this.#edits.push({ work, field });
    if (this.#editing) return this.#editing;
    const pending = this.#applyEdits();
    if (pending) this.#editing = this.#applyAfter(pending);
    this.#tell();
    return this.#editing;
  };

  #applyEdits(): Pending | undefined {
    for (let edit = this.#edits.shift(); edit; edit = this.#edits.shift()) {
      try {
        restartable(edit.work);
      } catch (error) {
        if (error instanceof Pending) {
          this.#edits.unshift(edit);
          return error;
        }
        this.around.onError(error);
      }
    }
    return undefined;
  }

  async #applyAfter(first: Pending): Promise<void> {
    try {
      for (let next: Pending | undefined = first; next; next = this.#applyEdits()) await this.#outwait(next);
    } finally {
      this.#editing = undefined;
      this.#tell();
    }
  }

  async #outwait({ answered }: Pending): Promise<void> {
    await answered;
    await this.around.whenNear?.();
    await nextTurn();
  }

  /** Hears of whatever a component throws. */
  async hold(component: Component, thrown: unknown): Promise<void> {
    if (!(thrown instanceof Pending)) {
      // Under a component that is held, old props meet the new scenario.
      if (this.#held.size > 0) this.#failed.add(component);
      else this.around.onError(thrown);
      return;
    }
    if (this.#held.has(component)) return;
    this.#held.add(component);
    this.#tell();
    await this.#outwait(thrown);
    this.#held.delete(component);
    for (const each of [component, ...this.#failed]) each.forceUpdate();
    this.#failed.clear();
    this.#tell();
  }

  /** In a later task, by when the drawing that follows has asked for its own calls. */
  #tell(): void {
    const isWaiting = (): boolean => this.#editing !== undefined || this.#held.size > 0;
    if (isWaiting()) this.around.onWaiting(true);
    else void nextTurn().then(() => this.around.onWaiting(isWaiting()));
  }
}

/** Stands around all that an embed draws. */
export const Patient = ({ children }: { patience: Patience; children: ComponentChildren }): ComponentChildren =>
  children;

/** Preact's own names for a node's parent and component, and for the hook that Suspense is built on. */
interface Drawn {
  type?: unknown;
  props?: { patience?: Patience };
  __?: Drawn;
  __c?: Component;
}
const hooks = options as { __e(error: unknown, node: Drawn, ...rest: unknown[]): void };

const patienceOver = (node?: Drawn): Patience | undefined =>
  node ? (node.type === Patient ? node.props?.patience : patienceOver(node.__)) : Patience.ofSite;

// Suspense would swap in a fallback, and take the field that is being typed in with it.
const passOn = hooks.__e;
hooks.__e = (error, node, ...rest) => {
  const patience = patienceOver(node);
  if (!patience || !node.__c) return passOn(error, node, ...rest);
  try {
    // The other hooks must tidy up. With no parent to catch it, the last of them throws.
    passOn(error, {});
  } catch {
    void patience.hold(node.__c, error);
  }
};
options.debounceRendering = (draw) => queueMicrotask(() => restartable(draw));
