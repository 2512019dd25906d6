import { InputError } from "../../input-error.js";
import { longestName } from "../../names.js";
import { isRecord } from "../../schema.js";
import type { Findings } from "./findings.js";
import { partsOf, selectFiles, type Wanted } from "./layout.js";
import { checkEntryCount, checkSizes, inMegabytes, limits, OverLimit } from "./limits.js";
import type { ModFile, ModProgress } from "./types.js";
import { listZip, unpack } from "./zip.js";

export type ModSource = Uint8Array | readonly ModFile[];
export type Progress = (step: ModProgress["step"], done: number, total: number) => Promise<void>;

const sizeOf = ({ content }: ModFile): number => (content instanceof Uint8Array ? content.length : content.size);

export const bytesOf = async ({ content }: ModFile): Promise<Uint8Array> =>
  content instanceof Uint8Array ? content : new Uint8Array(await content.arrayBuffer());

const isModFile = (file: unknown): file is ModFile =>
  isRecord(file) &&
  typeof file.path === "string" &&
  (file.content instanceof Uint8Array || (isRecord(file.content) && typeof file.content.arrayBuffer === "function"));

/** The folder that holds `db`, or else the outermost. */
function folderName(path = ""): string {
  const parts = partsOf(path);
  return parts[parts.findLastIndex((part) => part.toLowerCase() === "db") - 1] ?? parts[0] ?? "Mod";
}

async function fromZip(zip: ModFile, skipped: Findings, progress: Progress): Promise<Wanted<ModFile>[]> {
  if (sizeOf(zip) > limits.zipBytes) throw new OverLimit(zip.path, `is larger than ${inMegabytes(limits.zipBytes)}`);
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
): Promise<{ name: string; wanted: Wanted<ModFile>[] }> {
  const files = source instanceof Uint8Array ? [{ path: "The file", content: source }] : source;
  if (!Array.isArray(files) || !files.every(isModFile))
    throw new InputError("source", "must be the bytes of a zip, or a list of { path, content }");
  const [only] = files.length === 1 ? files : [];

  if (only && (partsOf(only.path).length === 1 || /\.zip$/i.test(only.path))) {
    const wanted = await fromZip(only, skipped, progress);
    const name = source === files ? only.path.replace(/^.*[\\/]|\.zip$/gi, "") : folderName(wanted[0]?.file.path);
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
