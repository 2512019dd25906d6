import { InputError } from "../../input-error.js";
import { limits } from "./limits.js";
import { modProblems } from "./remarks.js";
import type { ModSprite } from "./types.js";

const pngStart = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
/** A sheet of 2026 has the front view in its top left corner. */
const sheetCell = 64;

/** A PNG as an address that a page can show. Nothing but its header is read here. */
export function spriteOf(bytes: Uint8Array, isSheet: boolean): ModSprite {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const sideAt = (offset: number): number => new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset);
  const [width = 0, height = 0] = binary.startsWith(pngStart) && bytes.length >= 24 ? [16, 20].map(sideAt) : [];
  if (Math.min(width, height) < 1 || Math.max(width, height) > limits.spritePixels)
    throw new InputError("It", modProblems.notSprite({ most: limits.spritePixels }));
  const shown: ModSprite["shown"] = isSheet ? [sheetCell, sheetCell] : [width, height];
  return { address: `data:image/png;base64,${btoa(binary)}`, size: [width, height], shown };
}
