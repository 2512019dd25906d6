import { chunks, linker } from "virtual:worker-chunks";
import { type ChunkReply, scriptAddress } from "./chunk.js";

let address: string | undefined;

async function fetchChunk(name: string): Promise<ChunkReply> {
  try {
    return (await chunks[name]?.())?.default ?? { error: `The package has no ${name}` };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

/** Only the page can import what the app's bundler made, so the Worker asks it for each chunk. */
export function startWorker(): Worker {
  address ??= scriptAddress(linker);
  const worker = new Worker(address);
  worker.addEventListener("message", async (event) => {
    if (!event.data?.neededChunk) return;
    event.stopImmediatePropagation();
    event.ports[0]?.postMessage(await fetchChunk(event.data.neededChunk));
  });
  return worker;
}
