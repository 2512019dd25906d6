import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { InputError } from "../../input-error.js";
import { checkEntryCount, OverLimit } from "./limits.js";
import { modProblems } from "./remarks.js";

export interface ZipEntry {
  path: string;
  /** Unpacked, as the zip declares it. */
  size: number;
}

/** Deflate expands at most 1032 times, so a false size is caught within 17 MB. */
const sliceBytes = 2 ** 14;

const damaged = (name: string, error?: unknown): InputError =>
  error instanceof InputError ? error : new InputError(name, modProblems.notZip());

export function listZip(name: string, zip: Uint8Array): ZipEntry[] {
  const entries: ZipEntry[] = [];
  try {
    unzipSync(zip, {
      filter(entry) {
        checkEntryCount(name, entries.push({ path: entry.name, size: entry.originalSize }));
        return false;
      },
    });
  } catch (error) {
    throw damaged(name, error);
  }
  return entries;
}

/** Unpacks `entries` alone, a slice at a time, and stops as soon as one outgrows its declared size. */
export async function unpack(
  name: string,
  zip: Uint8Array,
  entries: readonly ZipEntry[],
  onProgress: (done: number, total: number) => Promise<void>,
): Promise<Map<string, Uint8Array>> {
  const waiting = new Map(entries.map(({ path, size }) => [path, size]));
  const total = waiting.size;
  const unpacked = new Map<string, Uint8Array>();
  const reader = new Unzip((file) => {
    const size = waiting.get(file.name);
    if (size === undefined) return;
    waiting.delete(file.name);
    const bytes = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      if (filled + chunk.length > size) throw new OverLimit(file.name, modProblems.falseSize());
      bytes.set(chunk, filled);
      filled += chunk.length;
      if (isLast && filled === size) unpacked.set(file.name, bytes);
    };
    file.start();
  });
  reader.register(UnzipInflate);

  for (let at = 0; unpacked.size < total; at += sliceBytes) {
    if (at >= zip.length) throw damaged(name);
    try {
      reader.push(zip.subarray(at, at + sliceBytes), at + sliceBytes >= zip.length);
    } catch (error) {
      throw damaged(name, error);
    }
    await onProgress(unpacked.size, total);
  }
  return unpacked;
}
