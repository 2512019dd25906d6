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

export async function readBytes(url: URL): Promise<BufferSource> {
  // Not an import, which a bundler for the browser would try to follow.
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("fs/promises");
  if (files) return files.readFile(url);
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

/** The site names each file by its address. The package's build puts a function in that place. */
export type WasmSource = URL | (() => Promise<BufferSource | WebAssembly.Module>);

/** Each step is taken once. A failure is forgotten, to be tried again. */
export interface CoreLoader<Core> {
  /** Starts a wasm module, from `source` if one is given. */
  (source?: WasmSource): Promise<Core>;
  /** Only compiles it, for a Worker to start. */
  compile(): Promise<WebAssembly.Module>;
}

export function coreLoader<Core>(
  create: (compiled: WebAssembly.Module) => Promise<Core>,
  usual: WasmSource,
): CoreLoader<Core> {
  let compiled: Promise<WebAssembly.Module> | undefined;
  let started: Promise<Core> | undefined;
  function forget(error: unknown): never {
    compiled = started = undefined;
    throw error;
  }
  function compile(source = usual): Promise<WebAssembly.Module> {
    compiled ??= requireSupport()
      .then(() => (source instanceof URL ? readBytes(source) : source()))
      .then((wasm) => (wasm instanceof WebAssembly.Module ? wasm : WebAssembly.compile(wasm)))
      .catch(forget);
    return compiled;
  }
  function start(source?: WasmSource): Promise<Core> {
    started ??= compile(source).then(create).catch(forget);
    return started;
  }
  return Object.assign(start, { compile });
}
