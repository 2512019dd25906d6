import { InputError } from "../../input-error.js";
import { longestName } from "../../names.js";
import { isRecord } from "../../schema.js";
import { bytesIn } from "../../text-file.js";
import type { Findings } from "./findings.js";
import { partsOf, selectFiles, type Wanted } from "./layout.js";
import { checkEntryCount, checkSizes, limits, OverLimit, overLimit } from "./limits.js";
import { modProblems } from "./remarks.js";
import type { ModFile, ModProgress } from "./types.js";
import { listZip, unpack } from "./zip.js";

export type ModSource = Uint8Array | ArrayBuffer | Blob | readonly ModFile[];
export type Progress = (step: ModProgress["step"], done: number, total: number) => Promise<void>;

type Lazy = Pick<Blob, "size" | "arrayBuffer">;

/** A file whose content is bytes, or can be read when it is needed. */
export interface OpenFile {
  path: string;
  content: Uint8Array | Lazy;
}

const sizeOf = ({ content }: OpenFile): number => (content instanceof Uint8Array ? content.length : content.size);

export const bytesOf = async ({ content }: OpenFile): Promise<Uint8Array> =>
  content instanceof Uint8Array ? content : new Uint8Array(await content.arrayBuffer());

const isLazy = (content: unknown): content is Lazy => isRecord(content) && typeof content.arrayBuffer === "function";

function opened(file: unknown): OpenFile {
  const { path, content: given } = isRecord(file) ? file : ({} as Record<string, unknown>);
  const content = typeof given === "string" ? new TextEncoder().encode(given) : isLazy(given) ? given : bytesIn(given);
  if (typeof path !== "string" || !content) throw new InputError("source", modProblems.notModSource());
  return { path, content };
}

/** The folder that holds `db`, or else the outermost. */
function folderName(path = ""): string {
  const parts = partsOf(path);
  return parts[parts.findLastIndex((part) => part.toLowerCase() === "db") - 1] ?? parts[0] ?? "Mod";
}

async function fromZip(zip: OpenFile, skipped: Findings, progress: Progress): Promise<Wanted<OpenFile>[]> {
  if (sizeOf(zip) > limits.zipBytes) throw new OverLimit(zip.path, overLimit.tooLarge({ most: limits.zipBytes }));
  const bytes = await bytesOf(zip);
  const wanted = selectFiles(listZip(zip.path, bytes), skipped);
  const entries = wanted.map(({ file }) => file);
  checkSizes(zip.path, entries);
  const contents = await unpack(zip.path, bytes, entries, (done, total) => progress("unpacking", done, total));
  return wanted.map(({ file: { path }, holds }) => ({
    file: { path, content: contents.get(path) as Uint8Array },
    holds,
  }));
}

/** The files to read, within the limits, and a name for them. One file outside any folder is taken for a zip. */
export async function openSource(
  source: ModSource,
  skipped: Findings,
  progress: Progress,
): Promise<{ name: string; wanted: Wanted<OpenFile>[] }> {
  const isList = Array.isArray(source);
  const files = isList
    ? Array.from(source, opened)
    : [opened({ path: "The file", content: typeof source === "object" && source })];
  const [only] = files.length === 1 ? files : [];

  if (only && (partsOf(only.path).length === 1 || /\.zip$/i.test(only.path))) {
    const wanted = await fromZip(only, skipped, progress);
    const name = isList ? only.path.replace(/^.*[\\/]|\.zip$/gi, "") : folderName(wanted[0]?.file.path);
    return { name: name.slice(0, longestName), wanted };
  }
  checkEntryCount("The folder", files.length);
  const wanted = selectFiles(files, skipped);
  checkSizes(
    "The folder",
    wanted.map(({ file }) => ({ path: file.path, size: sizeOf(file) })),
  );
  return { name: folderName(wanted.at(-1)?.file.path).slice(0, longestName), wanted };
}
