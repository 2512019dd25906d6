import { realpathSync } from "node:fs";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker, workerData } from "node:worker_threads";
import type { Dataset } from "../../lib/tuxemon/dataset.js";
import { fill, type Helper, type Order, withHelpers } from "../../lib/tuxemon/lab/crew.js";
import type { LabRules } from "../../lib/tuxemon/lab/types.js";
import { warn } from "../terminal.js";

/** A helper thread runs this very command again, and is told by its `assignment` to serve the study instead. */

interface Assignment {
  /** The mod, already read. */
  data: Dataset | undefined;
  /** One for each table: the rules in use, and with a mod the base game's. */
  ports: MessagePort[];
}

export const assignment: Assignment | null = workerData;

export function serve({ ports }: Assignment, tables: readonly LabRules[]): void {
  for (const [place, port] of ports.entries())
    port.on("message", (order: Order) => port.postMessage(fill(tables[place] as LabRules, order)));
}

const helperAt = (port: MessagePort): Helper => ({
  send: (order) => port.postMessage(order),
  receive: () => receiveMessageOnPort(port)?.message,
});

/** The same tables, with `count` threads to help. Those end with the command. */
export function withThreads(tables: readonly LabRules[], data: Dataset | undefined, count: number): LabRules[] {
  const [, script = "", ...argv] = process.argv;
  const threads = Array.from({ length: count }, () => {
    const channels = tables.map(() => new MessageChannel());
    const ports = channels.map(({ port2 }) => port2);
    const given: Assignment = { data, ports };
    new Worker(realpathSync(script), { argv, workerData: given, transferList: ports })
      .on("error", ({ message }) => warn([`A thread failed, and the others did its share: ${message}`]))
      .unref();
    return channels.map(({ port1 }) => helperAt(port1));
  });
  return tables.map((rules, place) =>
    withHelpers(
      rules,
      threads.map((helpers) => helpers[place] as Helper),
    ),
  );
}
