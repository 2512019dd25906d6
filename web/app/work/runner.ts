import type { Loading, Reply, Request } from "./messages.js";
import { startWorker } from "./start-worker.js";

/** Options are compared by identity, as a dataset is large. */
export const isSameLoading = ([name, options]: Loading, [otherName, others]: Loading): boolean =>
  name === otherName && Object.keys({ ...options, ...others }).every((key) => options[key] === others[key]);

/** Runs one job at a time. An idle Worker is kept for the next job; a busy one cannot listen, so it is ended. */
export class Runner {
  #worker?: Worker;
  #loaded?: Loading;
  #isBusy = false;

  run(request: Required<Request>, onReply: (reply: Reply) => void): void {
    this.interrupt();
    const receive = (reply: Reply): void => {
      if ("error" in reply) this.stop();
      else this.#isBusy = !reply.isLast;
      onReply(reply);
    };
    try {
      this.#worker ??= startWorker();
      this.#worker.onmessage = ({ data }) => receive(data);
      this.#worker.onerror = ({ message }) => receive({ error: message || "Its script could not be fetched" });
      const isLoaded = this.#loaded && isSameLoading(this.#loaded, request.loading);
      this.#worker.postMessage(isLoaded ? { ...request, loading: undefined } : request);
      this.#loaded = request.loading;
      this.#isBusy = true;
    } catch (error) {
      receive({ error: (error as Error).message });
    }
  }

  interrupt(): void {
    if (this.#isBusy) this.stop();
  }

  stop(): void {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
    this.#loaded = undefined;
    this.#isBusy = false;
  }
}
