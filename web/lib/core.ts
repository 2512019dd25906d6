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

/** The module that each started core was made from, which a Worker can share. */
export const compiledCores = new WeakMap<object, WebAssembly.Module>();

/** The smallest module with a SIMD instruction. */
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];

async function requireSupport(): Promise<void> {
  const hasWasm = typeof WebAssembly === "object";
  if (hasWasm && WebAssembly.validate(new Uint8Array(simdProbe))) return;
  throw new UnsupportedError(`WebAssembly${hasWasm ? " SIMD" : ""} is missing or turned off`);
}

/** The site names each file by its address. The package's build puts a function in that place. */
export type WasmSource = URL | (() => Promise<BufferSource | WebAssembly.Module>);

/** Starts a wasm module once, from `source` if one is given. A failed start is forgotten, to be tried again. */
export type CoreLoader<Core> = (source?: WasmSource) => Promise<Core>;

export function coreLoader<Core>(
  create: (compiled: WebAssembly.Module) => Promise<Core>,
  usual: WasmSource,
): CoreLoader<Core> {
  let started: Promise<Core> | undefined;
  return (source = usual) => {
    started ??= requireSupport()
      .then(() => (source instanceof URL ? readBytes(source) : source()))
      .then((wasm) => (wasm instanceof WebAssembly.Module ? wasm : WebAssembly.compile(wasm)))
      .then(async (compiled) => {
        const core = await create(compiled);
        compiledCores.set(core as object, compiled);
        return core;
      })
      .catch((error: unknown) => {
        started = undefined;
        throw error;
      });
    return started;
  };
}
