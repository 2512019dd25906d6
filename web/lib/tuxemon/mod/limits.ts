import { InputError } from "../../input-error.js";
import { phrasebook } from "../../remarks.js";

const megabyte = 2 ** 20;

export const limits = {
  zips: 16,
  zipBytes: 512 * megabyte,
  /** Files of any kind: a game checkout is mostly art and sound. */
  entries: 50_000,
  folderDepth: 32,
  dataFiles: 10_000,
  fileBytes: 2 * megabyte,
  totalBytes: 32 * megabyte,
  totalRecords: 20_000,
  nesting: 32,
  /** In one file, with its YAML aliases expanded. */
  values: 100_000,
  aliases: 1000,
  /** Of all maps, with the scripts that they load. */
  actions: 200_000,
  /** In one place. */
  fights: 500,
  totalFights: 5000,
  /** That one fight can have, by the events and NPC rows that give them. */
  parties: 20,
  spritePixels: 1024,
  records: { types: 100, shapes: 500, tastes: 100, statuses: 120, techniques: 5000, species: 5000 },
};

export const inMegabytes = (bytes: number): string => `${bytes / megabyte} MB`;

const grouped = (count: number): string => count.toLocaleString("en");

export const limitsInWords =
  `A zip of up to ${inMegabytes(limits.zipBytes)}, or a folder, with up to ${grouped(limits.entries)} files, ` +
  `${limits.folderDepth} folders deep. Up to ${grouped(limits.dataFiles)} of them are read: ${inMegabytes(limits.fileBytes)} ` +
  `each, ${inMegabytes(limits.totalBytes)} in all, with values nested up to ${limits.nesting} deep.`;

export const overLimit = phrasebook({
  holdsTooMany: ({ things, most }: { things: string; most: number }) => `holds more than ${most} ${things}`,
  holdsTooMuch: ({ most }: { most: number }) => `holds more than ${inMegabytes(most)} of data`,
  tooLarge: ({ most }: { most: number }) => `is larger than ${inMegabytes(most)}`,
});

/** Refuses the whole import, where any other fault in a file only skips that file. */
export class OverLimit extends InputError {}

export function checkEntryCount(name: string, count: number): void {
  if (count > limits.entries)
    throw new OverLimit(name, overLimit.holdsTooMany({ things: "files", most: limits.entries }));
}

export function checkSizes(name: string, files: readonly { path: string; size: number }[]): void {
  if (files.length > limits.dataFiles)
    throw new OverLimit(name, overLimit.holdsTooMany({ things: "data files", most: limits.dataFiles }));
  const large = files.find(({ size }) => size > limits.fileBytes);
  if (large) throw new OverLimit(large.path, overLimit.tooLarge({ most: limits.fileBytes }));
  if (files.reduce((total, { size }) => total + size, 0) > limits.totalBytes)
    throw new OverLimit(name, overLimit.holdsTooMuch({ most: limits.totalBytes }));
}
