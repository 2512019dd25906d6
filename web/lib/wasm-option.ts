import checksums from "virtual:wasm-checksums";
import { checksumOf } from "./checksum.js";
import { type CoreLoader, readBytes } from "./core.js";
import { InputError } from "./input-error.js";
import { problems } from "./problems.js";
import { UnsupportedError } from "./unsupported-error.js";

type Wasm = string | URL | BufferSource | WebAssembly.Module;

/** A .wasm file or its folder; or a function from the file's name to its address, bytes or compiled module. */
export type WasmPlace = string | URL | ((file: string) => Wasm | Promise<Wasm>);

export interface CoreEntry {
  file: string;
  loader(): Promise<CoreLoader<unknown>>;
}

const isAddress = (value: unknown): value is string | URL => typeof value === "string" || value instanceof URL;

/** Relative to the page, the Worker or the working directory. */
function resolve(address: string | URL): URL {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  if (base || address instanceof URL || /^(https?|file|data):/.test(address)) return new URL(address, base);
  return globalThis.process?.getBuiltinModule?.("url").pathToFileURL(address) ?? new URL(address);
}

function inFolder(folder: string | URL, file: string): URL {
  const url = resolve(folder);
  if (!url.pathname.endsWith(".wasm")) url.pathname = url.pathname.replace(/\/?$/, `/${file}`);
  return url;
}

/** Another module would start, and then answer nonsense. One that is compiled has no bytes to check. */
function checked(wasm: BufferSource | WebAssembly.Module, file: string): BufferSource | WebAssembly.Module {
  if (wasm instanceof WebAssembly.Module || checksumOf(wasm) === checksums[file]) return wasm;
  throw new Error("it is another file, or that of another version");
}

/** Starts a rule set's wasm module from where the `wasm` option of `load` says. */
export async function startFrom(place: unknown, { file, loader }: CoreEntry): Promise<void> {
  if (!isAddress(place) && typeof place !== "function")
    throw new InputError("wasm", problems.wrongKind({ kind: "place" }));
  const start = await loader();
  try {
    await start(async () => {
      const wasm: Wasm = isAddress(place) ? inFolder(place, file) : await place(file);
      return checked(isAddress(wasm) ? await readBytes(resolve(wasm)) : wasm, file);
    });
  } catch (cause) {
    if (cause instanceof UnsupportedError) throw cause;
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`The wasm option gave no working ${file}: ${reason}`, { cause });
  }
}
