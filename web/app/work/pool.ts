import { type Loading, loaderFor, type Reply, type Request, type Task } from "./messages.js";
import { startWorker } from "./start-worker.js";

/** Options are compared by identity, as a dataset is large. */
export const isSameLoading = ([name, options]: Loading, [otherName, others]: Loading): boolean =>
  name === otherName && Object.keys({ ...options, ...others }).every((key) => options[key] === others[key]);

interface Order {
  id: number;
  task: Task;
  wasm: WebAssembly.Module;
  onReply(reply: Reply): void;
}

/** A Worker, and what it has been given. */
interface Member {
  worker: Worker;
  orders: Map<number, Order>;
  slots: Loading[];
  loadings: number;
  retirement?: ReturnType<typeof setTimeout>;
}

/** How many sets of rules a Worker keeps loaded. */
const mostSlots = 4;
/** Wasm memory never shrinks, so a Worker is ended after this many idle milliseconds. */
const longestIdle = 60_000;

/** A few Workers for every calculator of a page. Each takes its tasks in turns, a step at a time. */
export class Pool {
  readonly #members = new Set<Member>();
  #lastId = 0;

  constructor(readonly size: number) {}

  /** Gives the function that ends the task, after which nothing more is heard of it. */
  run(task: Task, onReply: (reply: Reply) => void): () => void {
    const id = ++this.#lastId;
    let isEnded = false;
    // A job's module may have to be fetched, and the Worker's script need not wait for it.
    this.prepare();
    const compiled = loaderFor(task.loading[0], "job" in task ? "job" : "call", task.loading[1].generation).then(
      (loader) => loader.compile(),
    );
    void compiled.then(
      (wasm) => isEnded || this.#place({ id, task, wasm, onReply }),
      (error: Error) => isEnded || onReply({ error: error.message }),
    );
    return () => {
      isEnded = true;
      const member = [...this.#members].find(({ orders }) => orders.delete(id));
      // It cannot listen in the middle of a step, so it is ended unless others need it.
      if (member?.orders.size === 0) this.#end(member);
      else member?.worker.postMessage({ cancel: id } satisfies Request);
    };
  }

  /** Fetches a Worker's script ahead of the first task. */
  prepare(): void {
    try {
      if (this.#members.size === 0) this.#rest(this.#add());
    } catch {
      // That task will say why it cannot start.
    }
  }

  #add(): Member {
    const member: Member = { worker: startWorker(), orders: new Map(), slots: [], loadings: 0 };
    member.worker.onmessage = ({ data }) => this.#hear(member, data);
    member.worker.onerror = (event) => {
      event.preventDefault();
      const error = event.message || "Its script could not be fetched";
      for (const { onReply } of this.#end(member)) onReply({ error });
    };
    this.#members.add(member);
    return member;
  }

  #place(order: Order): void {
    const { id, wasm, task } = order;
    const { loading, ports, ...work } = { ports: undefined, ...task };
    try {
      const [idlest] = [...this.#members].sort((a, b) => a.orders.size - b.orders.size);
      const member = idlest && (idlest.orders.size === 0 || this.#members.size >= this.size) ? idlest : this.#add();
      const known = member.slots.findIndex((other) => isSameLoading(other, loading));
      const options = known < 0 && "job" in task ? loading[1] : undefined;
      const slot = options ? member.loadings++ % mostSlots : known;
      member.worker.postMessage(
        {
          id,
          rules: loading[0],
          generation: loading[1].generation,
          wasm,
          slot,
          options,
          ...work,
        } satisfies Request,
        // A port crosses once, so a task that is placed anew goes without.
        ports?.splice(0) ?? [],
      );
      if (options) member.slots[slot] = loading;
      member.orders.set(id, order);
      clearTimeout(member.retirement);
    } catch (error) {
      order.onReply({ error: (error as Error).message });
    }
  }

  #hear(member: Member, reply: Reply & { id: number }): void {
    const order = member.orders.get(reply.id);
    if ("error" in reply || reply.isLast) member.orders.delete(reply.id);
    // It would remember a failed import, and a trap may have spoilt its memory.
    if ("error" in reply) for (const other of this.#end(member)) this.#place(other);
    else if (member.orders.size === 0) this.#rest(member);
    order?.onReply(reply);
  }

  #rest(member: Member): void {
    clearTimeout(member.retirement);
    member.retirement = setTimeout(() => this.#end(member), longestIdle);
  }

  /** Gives the orders that it had not finished. */
  #end(member: Member): Order[] {
    clearTimeout(member.retirement);
    Object.assign(member.worker, { onmessage: null, onerror: null }).terminate();
    this.#members.delete(member);
    return [...member.orders.values()];
  }
}
