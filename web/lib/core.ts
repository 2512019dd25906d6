import { type CoreProblem, refusal } from "./core-problems.js";
import { takeFetch } from "./started-fetches.js";
import { UnsupportedError } from "./unsupported-error.js";

export const isProblem = (result: unknown): result is CoreProblem =>
  typeof result === "object" && result !== null && "field" in result && "code" in result;

/** The core returns its refusals as values; the API throws them. */
export function unwrap<T>(result: T): Exclude<T, CoreProblem> {
  if (isProblem(result)) throw refusal(result);
  return result as Exclude<T, CoreProblem>;
}

async function readBytes(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:") {
    // In a variable, so that bundlers for the browser leave it alone.
    const fileSystem = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ fileSystem);
    return readFile(url);
  }
  const response = await takeFetch(url.href);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
}

/** The smallest module with a SIMD instruction. */
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];

async function requireSupport(): Promise<void> {
  const hasWasm = typeof WebAssembly === "object";
  if (hasWasm && WebAssembly.validate(new Uint8Array(simdProbe))) return;
  throw new UnsupportedError(`WebAssembly${hasWasm ? " SIMD" : ""} is missing or turned off`);
}

/** Gives a function that starts a wasm module once. A failed start is forgotten, so that it can be tried again. */
export function coreLoader<Core>(
  create: (compiled: WebAssembly.Module) => Promise<Core>,
  wasm: URL,
): () => Promise<Core> {
  let started: Promise<Core> | undefined;
  return () => {
    started ??= requireSupport()
      .then(() => readBytes(wasm))
      .then((bytes) => WebAssembly.compile(bytes))
      .then(create)
      .catch((error: unknown) => {
        started = undefined;
        throw error;
      });
    return started;
  };
}
