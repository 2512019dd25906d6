import { InputError } from "../../input-error.js";
import { checkSize, contentOf, fileError, parseJson, textOf } from "../../json-file.js";
import { largestSave } from "./limits.js";
import { type Encoding, saveProblems } from "./remarks.js";

/** How files that we do not read begin, in hexadecimal. */
const otherEncodings: [start: RegExp, encoding: Encoding][] = [
  [/^425a68/, "bz2"],
  [/^(fd377a585a00|5d0000)/, "lzma"],
  [/^(d9d9f7|[ab])/, "cbor"],
  [/^504b0304/, "zip"],
];

const startOf = (bytes: Uint8Array): string =>
  Array.from(bytes.subarray(0, 6), (byte) => byte.toString(16).padStart(2, "0")).join("");

const unreadable = (encoding: Encoding): InputError => fileError(saveProblems.otherEncoding({ encoding }));

/** Fed in slices, each of which unpacks to a few MB at most, so that a bomb is stopped at the limit. */
function sliced(bytes: Uint8Array): ReadableStream<BufferSource> {
  const length = 4096;
  let at = 0;
  return new ReadableStream({
    pull(controller) {
      if (at < bytes.length) controller.enqueue(new Uint8Array(bytes.subarray(at, at + length)));
      else controller.close();
      at += length;
    },
  });
}

/** The platform's gzip verifies the checksum, so a damaged file cannot pass for a save with other figures. */
async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const reader = sliced(bytes).pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      checkSize(size, largestSave, true);
      parts.push(part.value);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw fileError(saveProblems.damagedGzip());
    await reader.cancel().catch(() => {});
    throw error;
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

async function unpacked(file: Uint8Array): Promise<Uint8Array> {
  const bytes = startOf(file).startsWith("1f8b") ? await gunzip(file) : file;
  const other = otherEncodings.find(([start]) => start.test(startOf(bytes)));
  if (other) throw unreadable(other[1]);
  return bytes;
}

/** The game gives every encoding the same file name, so only the content tells them apart. */
export async function decodeSave(file: Uint8Array | ArrayBuffer | string): Promise<unknown> {
  const given = contentOf(file, largestSave);
  const text = textOf(typeof given === "string" ? given : await unpacked(given));
  if (/^(---|%YAML|\w+:\s)/.test(text.slice(0, 100))) throw unreadable("yaml");
  return parseJson(text);
}
