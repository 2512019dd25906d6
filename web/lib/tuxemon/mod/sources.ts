import { InputError } from "../../input-error.js";
import { longestName } from "../../names.js";
import { isRecord } from "../../schema.js";
import { bytesIn } from "../../text-file.js";
import type { Findings } from "./findings.js";
import { partsOf, selectFiles, type Wanted } from "./layout.js";
import { checkEntryCount, checkSizes, limits, OverLimit, overLimit } from "./limits.js";
import { modProblems } from "./remarks.js";
import type { ModFile, ModProgress } from "./types.js";
import { listZip, unpack, type ZipEntry } from "./zip.js";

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

/** The folder that holds `db` or `maps`, or else the outermost. */
function folderName(path = ""): string {
  const parts = partsOf(path);
  return parts[parts.findLastIndex((part) => /^(db|maps)$/i.test(part)) - 1] ?? parts[0] ?? "Mod";
}

/** A file of a folder, or one still inside a zip. */
type Listed = ZipEntry & { from: OpenFile; isPacked: boolean };

async function entriesOf(zip: OpenFile): Promise<Listed[]> {
  if (sizeOf(zip) > limits.zipBytes) throw new OverLimit(zip.path, overLimit.tooLarge({ most: limits.zipBytes }));
  const from = { path: zip.path, content: await bytesOf(zip) };
  return listZip(zip.path, from.content).map((entry) => ({ ...entry, from, isPacked: true }));
}

async function unpacked(wanted: Wanted<Listed>[], progress: Progress): Promise<Wanted<OpenFile>[]> {
  const packed = wanted.map(({ file }) => file).filter(({ isPacked }) => isPacked);
  const contents = new Map<OpenFile, Map<string, Uint8Array>>();
  let earlier = 0;
  for (const zip of new Set(packed.map(({ from }) => from))) {
    const entries = packed.filter(({ from }) => from === zip);
    const report = (done: number): Promise<void> => progress("unpacking", earlier + done, packed.length);
    contents.set(zip, await unpack(zip.path, await bytesOf(zip), entries, report));
    earlier += entries.length;
  }
  return wanted.map(({ file: { path, from }, holds }) => ({
    file: { path, content: contents.get(from)?.get(path) ?? from.content },
    holds,
  }));
}

const isInGit = ({ path }: OpenFile): boolean => partsOf(path).includes(".git");

/** The files to read, within the limits, and a name for them. Only these are unpacked. */
export async function openSource(
  source: ModSource,
  withSprites: boolean,
  skipped: Findings,
  progress: Progress,
): Promise<{ name: string; wanted: Wanted<OpenFile>[] }> {
  const isList = Array.isArray(source);
  const files = isList
    ? Array.from(source, opened).filter((file) => !isInGit(file))
    : [opened({ path: "The file", content: typeof source === "object" && source })];
  checkEntryCount("The folder", files.length);

  // A zip inside a folder of other files is one of the game's own.
  const isLoose = ({ path }: OpenFile): boolean => partsOf(path).length === 1;
  const hasZipName = ({ path }: OpenFile): boolean => /\.zip$/i.test(path);
  const isLoneZip = files.length === 1 && files.every((file) => isLoose(file) && !/\.tmx$/i.test(file.path));
  const zips = isLoneZip || files.every(hasZipName) ? files : files.filter((file) => isLoose(file) && hasZipName(file));
  const whole = zips.length === 1 && files.length === 1 ? (zips[0]?.path ?? "") : "The folder";
  if (zips.length > limits.zips)
    throw new OverLimit(whole, overLimit.holdsTooMany({ things: "zips", most: limits.zips }));
  if (zips.length > 1 && zips.reduce((total, zip) => total + sizeOf(zip), 0) > limits.zipBytes)
    throw new OverLimit(whole, overLimit.holdsTooMuch({ most: limits.zipBytes }));

  const listed: Listed[][] = [];
  for (const from of files)
    listed.push(
      zips.includes(from) ? await entriesOf(from) : [{ path: from.path, size: sizeOf(from), from, isPacked: false }],
    );
  checkEntryCount(whole, listed.flat().length);
  const wanted = selectFiles(listed.flat(), skipped, withSprites);
  checkSizes(
    whole,
    wanted.map(({ file }) => file),
  );

  const zipNames = zips.map(({ path }) => path.replace(/^.*[\\/]|\.zip$/gi, ""));
  const records = wanted.filter(({ holds }) => !["names", "devices", "sprite"].includes(holds));
  const name = (isList && zipNames.join(" + ")) || folderName(records.at(isList ? -1 : 0)?.file.path);
  return { name: name.slice(0, longestName), wanted: await unpacked(wanted, progress) };
}
