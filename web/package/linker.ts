// The first script of the package's Worker. It gets the real Worker's chunks from the page, and runs them.
import { type ChunkReply, scriptAddress } from "./chunk.js";

const addresses = new Map<string, Promise<string>>();

function ask(neededChunk: string): Promise<ChunkReply> {
  const { port1, port2 } = new MessageChannel();
  postMessage({ neededChunk }, { transfer: [port2] });
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

async function link(name: string): Promise<string> {
  const chunk = await ask(name);
  if ("error" in chunk) throw new Error(chunk.error);
  const linked = await Promise.all(chunk.imports.map(addressOf));
  const relink = (code: string, each: string, at: number): string => code.replaceAll(`"./${each}"`, `"${linked[at]}"`);
  return scriptAddress(chunk.imports.reduce(relink, chunk.code));
}

function addressOf(name: string): Promise<string> {
  const address = addresses.get(name) ?? link(name);
  addresses.set(name, address);
  address.catch(() => addresses.delete(name));
  return address;
}

const importChunk = async (name: string): Promise<unknown> => import(/* @vite-ignore */ await addressOf(name));
Object.assign(self, { importChunk });

// Requests wait, in order, until the real Worker listens.
const waiting: MessageEvent[] = [];
function hold(event: MessageEvent): void {
  event.stopImmediatePropagation();
  waiting.push(event);
}
addEventListener("message", hold);

importChunk("worker.js").then(() => {
  removeEventListener("message", hold);
  for (const { data, ports } of waiting) dispatchEvent(new MessageEvent("message", { data, ports: [...ports] }));
}, reportError);
