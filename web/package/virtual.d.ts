declare module "virtual:worker-chunks" {
  export const chunks: Record<string, () => Promise<{ default: import("./chunk.js").Chunk }>>;
  /** The text of linker.ts, built as a classic script. */
  export const linker: string;
}
